// A thin face on nlohmann/json. It keeps that heavy header in one file, and words each complaint for the user.
#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <nlohmann/json_fwd.hpp>

namespace micromouse {

/// A value in a parsed document. Asking for the wrong type throws an InputError that names the value.
class Json {
  public:
    /// Parses the value at the front of `text`, and allows comments. `first_line` numbers the lines in messages.
    static Json parse(std::string_view text, std::size_t first_line = 1);

    [[nodiscard]] bool is_null() const;
    [[nodiscard]] bool is_object() const;
    [[nodiscard]] bool is_array() const;
    [[nodiscard]] bool is_text() const;

    /// The member, unless it is missing or null.
    [[nodiscard]] std::optional<Json> find(std::string_view key) const;
    [[nodiscard]] Json operator[](std::string_view key) const;
    [[nodiscard]] std::vector<std::string> keys() const;

    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] Json at(std::size_t position) const;
    [[nodiscard]] std::vector<Json> items() const;

    [[nodiscard]] const std::string& text() const;
    [[nodiscard]] bool flag() const;
    [[nodiscard]] double number() const;
    [[nodiscard]] std::int64_t integer(std::int64_t least = INT64_MIN, std::int64_t most = INT64_MAX) const;

    /// Refuses a "format" other than the ones from 1 to `newest`.
    void check_format(int newest) const;

    /// Refuses a key that looks like a misspelling of a known one. Other keys are the user's own notes.
    void check_keys(std::span<const std::string_view> known) const;

  private:
    using Value = nlohmann::json;

    Json(std::shared_ptr<const Value> value, std::string name) : value_(std::move(value)), name_(std::move(name)) {}
    void expect(bool holds, std::string_view kind) const;

    std::shared_ptr<const Value> value_;
    std::string name_;
};

/// Writes JSON as it goes, so that a long list needs no tree in memory.
class JsonWriter {
  public:
    enum class Layout : std::uint8_t { lines, one_line };

    /// With a `sink`, the text is handed over in pieces, the last of them by `finish`.
    explicit JsonWriter(std::function<void(std::string_view)> sink = {}) : sink_(std::move(sink)) {}

    JsonWriter& object(Layout layout = Layout::lines) { return open('{', '}', layout); }
    JsonWriter& array(Layout layout = Layout::lines) { return open('[', ']', layout); }
    JsonWriter& end();
    JsonWriter& key(std::string_view name);

    JsonWriter& null() { return raw("null"); }
    JsonWriter& value(std::string_view text);
    JsonWriter& value(double number);
    JsonWriter& pair(int x, int y);
    template <std::integral Number>
    JsonWriter& value(Number number) {
        if constexpr (std::same_as<Number, bool>) return raw(number ? "true" : "false");
        return raw(std::to_string(number));
    }
    template <class Value>
    JsonWriter& value(const std::optional<Value>& maybe) {
        return maybe ? value(*maybe) : null();
    }
    template <class Value>
    JsonWriter& field(std::string_view name, const Value& content) {
        return key(name).value(content);
    }

    /// Ends the text with a newline, and returns whatever no sink has taken.
    std::string finish();

  private:
    struct Level {
        char closer;
        Layout layout;
        bool empty;
    };

    JsonWriter& open(char opener, char closer, Layout layout);
    JsonWriter& raw(std::string_view text);
    void new_line();

    std::function<void(std::string_view)> sink_;
    std::string text_;
    std::vector<Level> levels_;
    bool after_key_ = false;
};

}  // namespace micromouse
