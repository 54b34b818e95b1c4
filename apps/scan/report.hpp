#pragma once

#include "sources.hpp"

namespace cubist::cli {

/// The facelets of a legal colouring, in face letters.
std::string as_face_letters(const Facelets& colours);

/// The scan's warning, with the flag that heeds it, or empty.
std::string warning_of(const ScanResult& result);

/// Makes a candidate, counted from 1, the scan's result. Throws `InvalidArgument`.
void choose_candidate(ScanResult& result, int number);

/// The cube, if the scan is sure. Otherwise the error, all that was read, and the candidates.
void report_as_text(const Console& console, const ScanResult& result);
void report_as_json(const Console& console, const ScanResult& result);

/// Lets the user at a terminal choose among the candidates that were listed. False if they do not.
bool let_user_choose(const Console& console, ScanResult& result);

} // namespace cubist::cli
