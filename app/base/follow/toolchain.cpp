#include "app/base/follow/toolchain.h"

#include "app/base/wording/faults.h"
#include "app/base/wording/words.h"

#include <QDir>
#include <QStandardPaths>

namespace queenscope {

namespace {

const char* variableFor(Tool tool)
{
    return pick(tool, "QUEENSCOPE_PYTHON", "QUEENSCOPE_JAVAC", "QUEENSCOPE_CC", "QUEENSCOPE_CXX",
                "QUEENSCOPE_GDB");
}

/// Installers for Windows often leave the PATH alone, and so do IDEs that fetch a JDK.
QStringList usualFoldersOf(Tool tool)
{
    const QString programs = qEnvironmentVariable("ProgramFiles", "/usr/lib");
    if (tool != Tool::Javac)
        return {"C:/msys64/ucrt64/bin", "C:/msys64/mingw64/bin", "C:/mingw64/bin",
                "C:/MinGW/bin",         "C:/w64devkit/bin",      programs + "/CodeBlocks/MinGW/bin"};
    QStringList folders{qEnvironmentVariable("JAVA_HOME") + "/bin"};
    for (const QString& parent :
         QStringList{programs + "/Java", programs + "/Eclipse Adoptium", programs + "/Microsoft",
                     programs + "/jvm", QDir::homePath() + "/.jdks"}) {
        for (const QFileInfo& jdk :
             QDir(parent).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name | QDir::Reversed))
            folders << jdk.filePath() + "/bin";
    }
    return folders;
}

} // namespace

QStringList candidatesFor(Tool tool)
{
    // It is started from another folder.
    const QString chosen = qEnvironmentVariable(variableFor(tool));
    const QString usual = pick(tool, "python3 py python", "javac", "gcc clang", "g++ clang++", "gdb");
    QStringList found;
    for (const QString& name : chosen.isEmpty() ? usual.split(' ') : QStringList(chosen))
        found << QStandardPaths::findExecutable(
            QDir::fromNativeSeparators(name).contains('/') ? QFileInfo(name).absoluteFilePath() : name);
    for (const QString& folder :
         chosen.isEmpty() && tool != Tool::Python ? usualFoldersOf(tool) : QStringList())
        found << QStandardPaths::findExecutable(usual.section(' ', 0, 0), {folder});
    found.removeAll(QString());
    if (found.isEmpty())
        refuseWithout(tool);
    return found;
}

void refuseWithout(Tool tool)
{
    const QString wanted =
        pick(tool, Words::tr("Python 3.8 or later"), Words::tr("JDK 11 or later"), Words::tr("C compiler"),
             Words::tr("C++ compiler"), Words::tr("gdb with Python"));
    if (const QString chosen = qEnvironmentVariable(variableFor(tool)); !chosen.isEmpty())
        throw Refusal(Words::tr("%1 names '%2', which is no %3").arg(variableFor(tool), chosen, wanted));
    const QString native = Words::tr("your system's packages or, on Windows, msys2.org");
    throw Refusal(
        Words::tr(
            "this computer has no %1; install it from %2, or name yours in the environment variable %3. "
            "Or have the program print place and remove lines, and follow those")
            .arg(wanted, pick(tool, QString("python.org"), QString("adoptium.net"), native, native, native),
                 variableFor(tool)));
}

} // namespace queenscope
