// The text protocol of mackorone/mms, on a session. docs/controllers.md lists the requests.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "controllers/mms/session.hpp"

namespace micromouse {

/// The letters of setColor, in the order of `Colour` after `none`.
inline constexpr std::string_view mms_colours = "kbacgorwyBCAGORVY";

enum class Request : std::uint8_t { motion, query, reset_poll, drawing, invalid };

/// Carries out one line, which has no line end or CR in it. Any reply is appended to `replies`, with its LF.
Request answer_request(MmsSession& session, std::string_view line, std::string& replies);

struct Correction {
    std::string_view request;  ///< With its arguments, such as "moveForward [N]".
    bool close = false;        ///< The line looks like a slip, and not like a stray print.
};

/// The valid request that is nearest to an invalid line.
Correction nearest_request(std::string_view line);

}  // namespace micromouse
