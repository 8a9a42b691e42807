#include "app/base/follow/student_program.h"

#include "app/base/follow/source_scan.h"
#include "app/base/storage/files.h"
#include "app/base/wording/faults.h"
#include "app/base/wording/words.h"

#include <QDir>
#include <QDirIterator>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace queenscope {

namespace {

constexpr std::size_t mostProgramFiles = 50;

/// Lines for Jupyter itself, such as `%%time`, become comments. What ends the last cell is printed, as it is
/// shown there.
QString codeOfNotebook(const QString& json)
{
    const QJsonValue cells = QJsonDocument::fromJson(json.toUtf8())["cells"];
    if (!cells.isArray())
        throw Refusal(Words::tr("it is not a notebook that can be read"));
    static const QRegularExpression timed(R"((?m)^([ \t]*)%time(it)? +(?!-))");
    static const QRegularExpression magic(R"((?m)^([ \t]*)(%%?[a-z]|![a-z]))");
    QStringList code;
    for (const QJsonValue cell : cells.toArray()) {
        if (QString text = cell["source"].toVariant().toStringList().join(QString());
            cell["cell_type"] == "code")
            code << text.replace(timed, "\\1").replace(magic, "\\1pass  # \\2");
    }
    static const QRegularExpression lastCall(R"((?m)^(?!print)(\w[\w.]*\(.*\))\s*\z)");
    return code.join("\n\n").replace(lastCall, "if (_ := \\1) is not None: print(_)") + '\n';
}

bool isUsedBy(const StudentProgram& program, const QFileInfo& file, const QString& code)
{
    const QString stem = QRegularExpression::escape(file.completeBaseName());
    const auto has = [&](const char* pattern) {
        return code.contains(QRegularExpression(QString(pattern).arg(stem)));
    };
    const bool isHeader = file.suffix().startsWith('h');
    if (languageOfFile(file.fileName()) != program.language &&
        (!isHeader || program.language < ProgramLanguage::C))
        return false;
    switch (program.language) {
    case ProgramLanguage::Python:
        return file.suffix() == "py" && has(R"((?m)^\s*(from %1 |import ([\w, ]*, *)?%1\b))");
    case ProgramLanguage::Java: return has(R"(\b%1\b)") && !has(R"(\b(class|interface|enum|record)\s+%1\b)");
    default: return has(R"(#\s*include\s*"%1\.h\w*")");
    }
}

bool hasFile(const StudentProgram& program, const QString& name)
{
    return contains(program.files, name, &ProgramFile::name);
}

void addUsedFiles(StudentProgram& program)
{
    const QFileInfoList beside =
        QDir(program.folder)
            .entryInfoList({"*.py", "*.java", "*.c*", "*.h*"}, QDir::Files | QDir::Readable, QDir::Name);
    QString code;
    for (std::size_t read = 0; read < program.files.size(); ++read) {
        code += program.language == ProgramLanguage::Java ? withoutComments(program.files[read].text)
                                                          : program.files[read].text;
        for (const QFileInfo& file : beside) {
            if (program.files.size() >= mostProgramFiles || hasFile(program, file.fileName()) ||
                !code.contains(file.completeBaseName()) || !isUsedBy(program, file, code))
                continue;
            if (const QString text = readRegularFile(file.filePath(), maxProgramBytes);
                program.language < ProgramLanguage::C || !hasMain(text))
                program.files.push_back({file.fileName(), text});
        }
    }
}

/// The one that has a `main` or, failing that, the one that no other uses.
StudentProgram programInFolder(const QString& folder)
{
    std::vector<StudentProgram> all;
    for (QDirIterator file(folder, QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
        if (languageOfFile(file.next()))
            all.push_back(programAt(file.filePath()));
        if (all.size() > mostProgramFiles)
            throw Refusal(Words::tr("it has more than %1 programs; name one of them").arg(mostProgramFiles));
    }
    if (all.empty())
        throw Refusal(Words::tr("it is a folder with no program in it"));
    const auto rankOf = [&](const StudentProgram& program) {
        const ProgramFile& first = program.files.front();
        return std::pair(
            std::ranges::count_if(all, [&](const auto& other) { return hasFile(other, first.name); }) == 1,
            hasMain(first.text));
    };
    StudentProgram best = *std::ranges::max_element(all, {}, rankOf);
    if (std::ranges::count(all, rankOf(best), rankOf) > 1)
        throw Refusal(Words::tr("it has several programs; name one of them"));
    // Files of C may know each other by their declarations alone.
    for (const StudentProgram& other : all) {
        if (best.language >= ProgramLanguage::C && other.language == best.language &&
            !hasFile(best, other.files.front().name))
            best.files.push_back(other.files.front());
    }
    return best;
}

} // namespace

std::optional<ProgramLanguage> languageOfFile(const QString& path)
{
    using enum ProgramLanguage;
    static const QHash<QString, std::optional<ProgramLanguage>> endings{
        {"py", Python}, {"pyw", Python}, {"ipynb", Python}, {"java", Java},
        {"c", C},       {"cpp", Cpp},    {"cc", Cpp},       {"cxx", Cpp}};
    return endings.value(QFileInfo(path).suffix().toLower());
}

StudentProgram programOf(const QString& path, const QString& text)
{
    const QFileInfo file(path);
    const bool isNotebook = file.suffix().toLower() == "ipynb";
    StudentProgram program{languageOfFile(path).value(),
                           {{file.fileName(), isNotebook ? codeOfNotebook(text) : text}},
                           file.absolutePath()};
    if (static_cast<std::size_t>(program.files.front().text.size()) > maxProgramBytes)
        refuseAsTooLarge(maxProgramBytes);
    addUsedFiles(program);
    return program;
}

StudentProgram programAt(const QString& path)
{
    if (QFileInfo(path).isDir())
        return programInFolder(path);
    if (!languageOfFile(path))
        throw Refusal(Words::tr("it is no program in Python, Java, C or C++"));
    // A notebook also holds the pictures that it has drawn.
    return programOf(path, readRegularFile(path, maxProgramBytes * (path.endsWith("ipynb") ? 32 : 1)));
}

} // namespace queenscope
