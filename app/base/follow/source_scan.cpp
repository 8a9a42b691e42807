#include "app/base/follow/source_scan.h"

#include <QRegularExpression>
#include <QSet>

namespace queenscope {

namespace {

/// The index after the bracket that closes the one at `open`.
qsizetype afterClosing(const QString& code, qsizetype open)
{
    const QChar closer = code[open] == '(' ? ')' : '}';
    qsizetype at = open;
    for (int depth = 0; at < code.size() && (depth > 0 || at == open); ++at)
        depth += (code[at] == code[open] ? 1 : 0) - (code[at] == closer ? 1 : 0);
    return at;
}

/// The last class that begins at the start of a line, before a place.
QRegularExpressionMatch classBefore(const QString& code, qsizetype place)
{
    static const QRegularExpression head(R"((?m)^(?:\w[\w ]* )?(?:class|struct) +(\w+)[^{;:\n]*(?::|\s*\{))");
    QRegularExpressionMatch last;
    for (const QRegularExpressionMatch& match : head.globalMatch(code))
        last = match.capturedStart() < place || !last.hasMatch() ? match : last;
    return last;
}

} // namespace

QString withoutComments(const QString& source)
{
    static const QRegularExpression hidden(
        R"(//[^\n]*|/\*[\s\S]*?\*/|"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.){1,6}')");
    QString code = source;
    for (const QRegularExpressionMatch& match : hidden.globalMatch(source))
        std::replace_if(
            code.begin() + match.capturedStart(), code.begin() + match.capturedEnd(),
            [](QChar each) { return each != '\n'; }, u' ');
    return code;
}

bool hasMain(const QString& source)
{
    static const QRegularExpression main(R"(\bmain\s*\([^()]*\)[\w\s,.]*\{|__name__\s*==)");
    return withoutComments(source).contains(main);
}

QStringList functionsThatMayRecurse(const StudentProgram& program)
{
    // A function, or a lambda that has a name.
    static const QRegularExpression head(
        R"(\b(?!(?:if|for|while|switch|catch|synchronized|main)\b)(\w++)\s*(?:=\s*\[[^\]\n]*\]\s*)?\((?:[^(){};]++|\([^()]*\))*+\)[^;{}()=]{0,100}\{)");
    static const QRegularExpression called(R"((\w++)\s*\(|::(\w++)\b(?!\s*\())");
    QHash<QString, QSet<QString>> uses;
    for (const ProgramFile& file : program.files) {
        const QString code = withoutComments(file.text);
        for (const QRegularExpressionMatch& function : head.globalMatch(code)) {
            const qsizetype open = function.capturedEnd() - 1;
            const QString body = code.mid(open, afterClosing(code, open) - open);
            for (const QRegularExpressionMatch& call : called.globalMatch(body))
                uses[function.captured(1)]
                    << (call.captured(1) == "self" ? function.captured(1)
                                                   : call.captured(call.lastCapturedIndex()));
        }
    }
    QStringList found;
    for (const QString& name : uses.keys()) {
        QSet<QString> reached = uses[name];
        for (qsizetype before = 0; std::exchange(before, reached.size()) < reached.size();) {
            for (const QString& each : QSet<QString>(reached))
                reached += uses.value(each);
        }
        if (reached.contains(name))
            found << name;
    }
    return found;
}

QString guessedCall(const StudentProgram& program, int size)
{
    static const QRegularExpression inPython(
        R"((?m)^(?|def (\w++)\(()|[ \t]+def ([^\W_]\w*+)\((self), *)(?:[nN]|size|board_size|num_?queens|\w+ *(?=: *int\b))(?: *: *int)?(?:,[^=,()]+=[^,]+?)*\))");
    static const QRegularExpression elsewhere(
        R"((?m)\b(?<!for)(?<!catch)(\w++)\s*\(()\s*(?:const )?(?:int|long|size_t)\s+\w+\s*\)[\w\s]*\{)");
    const bool isPython = program.language == ProgramLanguage::Python;
    const QString code = isPython ? program.files.front().text : withoutComments(program.files.front().text);
    if (!isPython && hasMain(code))
        return {};
    // The one that others call least; of those, one that names the task.
    QRegularExpressionMatch best;
    const auto rankOf = [&](const QRegularExpressionMatch& match) {
        const QString name = match.captured(1);
        return std::pair(code.count(QRegularExpression("\\b" + name + R"(\s*\()")),
                         !name.contains(QRegularExpression("(?i)queen|solve")));
    };
    for (const QRegularExpressionMatch& match : (isPython ? inPython : elsewhere).globalMatch(code))
        best = !best.hasMatch() || rankOf(match) < rankOf(best) ? match : best;
    if (!best.hasMatch())
        return {};
    const QRegularExpressionMatch owner = classBefore(code, best.capturedStart());
    const bool isMethod =
        isPython ? best.capturedLength(2) > 0
                 : owner.hasMatch() && owner.capturedStart() < best.capturedStart() &&
                       afterClosing(code, code.indexOf('{', owner.capturedStart())) > best.capturedStart();
    const QString object =
        (program.language == ProgramLanguage::Java ? "new " : "") + owner.captured(1) + "().";
    return QString("%1%2(%3)").arg(isMethod ? object : QString(), best.captured(1)).arg(size);
}

QString withCall(const StudentProgram& program, const QString& call)
{
    QString source = program.files.front().text;
    // Statements may come before the call.
    const QString whole = call.simplified().remove(QRegularExpression(R"(;+$)"));
    const qsizetype start = withoutComments(whole).lastIndexOf(';') + 1;
    const QString before = whole.left(start);
    const QString last = whole.mid(start);
    if (program.language == ProgramLanguage::C)
        return "#define main own_main\n#line 1\n" + source + "\n#undef main\nint main(void) { " + whole +
               "; }\n";
    if (program.language == ProgramLanguage::Cpp)
        return QString("#include \"../call.h\"\n%1#define main own_main\n#line 1\n")
                   .arg(source.contains("#include") && !source.contains("Solution")
                            ? ""
                            : "using namespace std;\n") +
               source + "\n#undef main\nint main() { " + before + " (" + last +
               "), queenscope_call::Print(); }\n";
    const QString code = withoutComments(source);
    const QString name = last.section('(', 0, 0).simplified().section(QRegularExpression("[ .]"), -1);
    // Within the class, where it can call what is private. Of the two overloads, a call without a result
    // takes the first.
    if (const QRegularExpressionMatch owner =
            classBefore(code, code.indexOf(QRegularExpression("\\b" + name + "\\b")));
        owner.hasMatch())
        source.insert(owner.capturedEnd(),
                      " static class QueenscopeCall { static void print(Runnable call) { call.run(); }"
                      " static void print(java.util.concurrent.Callable<Object> call) throws Exception {"
                      " String text = java.util.Arrays.deepToString(new Object[] {call.call()});"
                      " System.out.println(text.substring(1, text.length() - 1)); }"
                      " public static void main(String[] args) throws Exception { " +
                          before + " print(() -> " + last + "); } }");
    const qsizetype top = QRegularExpression(R"(^\s*package[^;]*;)").match(code).capturedEnd();
    return source.insert(std::max<qsizetype>(top, 0),
                         "import java.util.*; import java.util.function.*; import java.util.stream.*; ");
}

bool isBareCall(const QStringList& lines, int index, const QString& function)
{
    static const QRegularExpression unfinished(R"(([-+*/%&|,(\[=\\?]|\b(and|or|not|return))\s*$)");
    const QString line = withoutComments(lines.value(index)).section('#', 0, 0);
    const QRegularExpressionMatch call = QRegularExpression(R"(^\s*(else:?\s+)?(\w+(\.|->|::))*)" +
                                                            QRegularExpression::escape(function) + R"(\s*\()")
                                             .match(line);
    // An element of a comprehension stands alone on its line too.
    return call.hasMatch() &&
           !withoutComments(lines.value(index - 1)).section('#', 0, 0).contains(unfinished) &&
           line.mid(afterClosing(line, call.capturedEnd() - 1)).remove(';').trimmed().isEmpty() &&
           line.count('(') == line.count(')');
}

} // namespace queenscope
