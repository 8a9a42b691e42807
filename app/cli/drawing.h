#pragma once

#include "app/options/command_line.h"

#include <QGuiApplication>

#include <memory>

// What the commands that draw have in common.
namespace queenscope {

/// Painting text needs an application object. This one needs no display.
std::unique_ptr<QGuiApplication> startPainting();

/// The value of an option that names a file to write. Throws InputError if it is missing.
QString outputPath(const Arguments& arguments, const std::string& option);
void writeOutput(const QString& path, const QByteArray& contents);

} // namespace queenscope
