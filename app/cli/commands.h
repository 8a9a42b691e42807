#pragma once

#include "app/options/command_line.h"
#include "app/options/output.h"
#include "app/pages/marking/submission.h"

#include <QGuiApplication>

// The sub-commands of queenscope-cli, a file each.
namespace queenscope {

Command solveCommand();
Command localCommand();
Command listCommand();
Command countCommand();
Command traceCommand();
Command statsCommand();
Command symmetryCommand();
Command checkCommand();
Command followCommand();
Command codeCommand();
Command renderCommand();
Command slidesCommand();
Command worksheetCommand();

/// A file's line of `check --json`.
void printJson(Output& output, const Submission& submission);

// Sentences that several commands print. Scripts read them, so they are never translated.

/// `1,1 and 2,2 attack each other along diag- 0`
std::string attackText(const Attack& attack);
/// `a solution`, or its number of queens and its first attacks.
std::string verdictOn(const Board& board);

// What the commands that draw have in common.

/// Painting text needs an application object. This one needs no display.
std::unique_ptr<QGuiApplication> startPainting();

/// The value of an option that names a file to write. Throws InputError if it is missing.
QString outputPath(const Arguments& arguments, const std::string& option);
void writeOutput(const QString& path, const QByteArray& contents);

} // namespace queenscope
