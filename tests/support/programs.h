#pragma once

#include "tests/support/process.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace queenscope::test {

inline QString samplePath(const QString& name)
{
    return SOURCE_DIR "/tests/data/programs/" + name;
}

/// Wine has none, nor a JDK or gdb.
inline bool hasPython()
{
    return runProgram("python3", {"--version"}).code == 0;
}

/// A version manager's launcher may take longer than the program that it starts.
inline void namePython()
{
    qputenv("QUEENSCOPE_PYTHON",
            runProgram("python3", {"-c", "import sys; print(sys.executable)"}).out.trimmed().toUtf8());
}

/// Has a variable of the environment changed for as long as it lives.
class ChangedVariable {
public:
    ChangedVariable(const char* name, const QByteArray& value) : m_name(name), m_usual(qgetenv(name))
    {
        set(value);
    }
    ~ChangedVariable() { set(m_usual); }
    Q_DISABLE_COPY_MOVE(ChangedVariable)

private:
    void set(const QByteArray& value) const { value.isEmpty() ? qunsetenv(m_name) : qputenv(m_name, value); }

    const char* m_name;
    QByteArray m_usual;
};

inline QJsonObject jsonIn(const Outcome& outcome)
{
    return QJsonDocument::fromJson(outcome.out.toUtf8()).object();
}

/// Whether it has all that is expected, and perhaps more.
inline bool hasAllOf(const QJsonValue& found, const QJsonValue& expected)
{
    const auto has = [&](const QString& key) { return hasAllOf(found[key], expected[key]); };
    return expected.isObject() ? std::ranges::all_of(expected.toObject().keys(), has) : found == expected;
}

} // namespace queenscope::test
