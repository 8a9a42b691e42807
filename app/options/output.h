#pragma once

#include <exception>
#include <string>
#include <string_view>

namespace queenscope {

/// The reader has closed the pipe, which ends the program quietly.
class OutputClosed : public std::exception {};

/// Buffered standard output that reports a failed write, by throwing. Call `flush` at the end.
class Output {
public:
    Output();

    void write(std::string_view text);
    void writeLine(std::string_view text);
    void flush();

private:
    std::string m_buffer;
};

/// For a command whose output is one piece.
void print(std::string_view text);
inline void printLine(const std::string& text)
{
    print(text + '\n');
}

/// Writes a line on standard error, after the program's name.
void complain(const std::string& message, const std::string& program = "queenscope-cli");

} // namespace queenscope
