#pragma once

#include "core/reports/render/text_page.h"

#include <QJsonObject>

#include <stop_token>

namespace unknot::terminal {

/// Call this first.
void prepare();

enum class Stream { Output, Error };
[[nodiscard]] bool obeysControls(Stream stream);
/// Colours for a terminal, unless NO_COLOR is set.
[[nodiscard]] Ink ink(Stream stream = Stream::Output);

/// To standard output.
void print(const QString& text);
void print(const QJsonObject& json);
/// One line to standard error, with control characters made visible.
void remark(const Text& text);
/// A TextPage's text, to standard error.
void remarkPage(const QString& page);

[[nodiscard]] bool isInteractive();
QString ask(const Text& question);
/// One line from standard input, not echoed on a terminal.
QString readSecret(const Text& question);

/// From now on, the first Ctrl-C stops the token, so that a fix can clean up. A second ends the program.
std::stop_token stopOnInterrupt();

} // namespace unknot::terminal
