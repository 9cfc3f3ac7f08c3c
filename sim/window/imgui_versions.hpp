// All that differs between the versions of Dear ImGui that users' systems have: 1.86 to 1.92.
#pragma once

#include <imgui.h>

#include <cstdint>

namespace micromouse::imgui_versions {

inline void set_key(ImGuiKey key, bool down) {
#if IMGUI_VERSION_NUM >= 18700
    ImGui::GetIO().AddKeyEvent(key, down);
#else
    ImGui::GetIO().KeyMap[key] = key;
    ImGui::GetIO().KeysDown[key] = down;
#endif
}

inline void set_modifiers(bool control, bool shift) {
#if IMGUI_VERSION_NUM >= 18900
    set_key(ImGuiMod_Ctrl, control);
    set_key(ImGuiMod_Shift, shift);
#else
    ImGui::GetIO().KeyCtrl = control;
    ImGui::GetIO().KeyShift = shift;
#endif
}

inline void set_pointer(float x, float y) {
#if IMGUI_VERSION_NUM >= 18700
    ImGui::GetIO().AddMousePosEvent(x, y);
#else
    ImGui::GetIO().MousePos = {x, y};
#endif
}

inline void set_button(int button, bool down) {
#if IMGUI_VERSION_NUM >= 18700
    ImGui::GetIO().AddMouseButtonEvent(button, down);
#else
    ImGui::GetIO().MouseDown[button] = down;
#endif
}

inline void add_wheel(float notches) {
#if IMGUI_VERSION_NUM >= 18700
    ImGui::GetIO().AddMouseWheelEvent(0, notches);
#else
    ImGui::GetIO().MouseWheel += notches;
#endif
}

// A texture's id is a pointer in some versions and an integer in others, and only a C cast suits both.
// NOLINTBEGIN(*-no-int-to-ptr,*-casting)
inline ImTextureID texture_id(std::uintptr_t number) { return (ImTextureID)number; }
inline std::uintptr_t texture_number(const ImDrawCmd& command) { return (std::uintptr_t)command.GetTexID(); }
// NOLINTEND(*-no-int-to-ptr,*-casting)

}  // namespace micromouse::imgui_versions
