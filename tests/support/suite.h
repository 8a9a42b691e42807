#pragma once

#include <QTest>

#include <functional>
#include <iostream>
#include <map>
#include <memory>

namespace queenscope::test {

inline auto& suites()
{
    static std::map<std::string, std::function<std::unique_ptr<QObject>()>> all;
    return all;
}

/// A static one of these makes a Qt Test class known to `runSuites`.
template <typename Test>
struct Suite {
    Suite()
    {
        const std::string name = Test::staticMetaObject.className();
        suites()[name.substr(name.rfind(':') + 1)] = [] { return std::make_unique<Test>(); };
    }
};

/// Runs the suite that the first argument names, with Qt Test's own arguments after it, or else all suites.
inline int runSuites(QStringList arguments)
{
    const std::string wanted = arguments.size() > 1 ? arguments.takeAt(1).toStdString() : "";
    if (!wanted.empty() && !suites().contains(wanted)) {
        std::cerr << "no suite is named " << wanted << '\n';
        return 2;
    }
    int failures = 0;
    for (const auto& [name, make] : suites()) {
        if (wanted.empty() || name == wanted)
            failures += QTest::qExec(make().get(), arguments);
    }
    return failures == 0 ? 0 : 1;
}

} // namespace queenscope::test
