#include "tests/support/monkey.h"
#include "tests/support/suite.h"

namespace queenscope::test {

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    static void randomActionsLeaveEveryPanelRight()
    {
        const int asked = qEnvironmentVariableIntValue("MONKEY_ACTIONS");
        const int actions = asked > 0 ? asked : 1000;
        const WarningLog log;
        Monkey monkey(static_cast<std::uint64_t>(qEnvironmentVariableIntValue("MONKEY_SEED")));
        QStringList trail;
        std::vector<Problem> odd = Monkey::oddProblems();
        const int each = std::max(1, actions / 2 / static_cast<int>(odd.size()));
        for (int i = 0; i < actions; ++i) {
            if (i >= actions / 2 && i % each == 0 && !odd.empty()) {
                monkey.dwellOn(odd.back(), each);
                odd.pop_back();
            }
            trail = trail.mid(trail.size() > 8 ? 1 : 0) << monkey.act();
            const QString fault = monkey.disagreement() + WarningLog::take();
            QVERIFY2(fault.isEmpty(),
                     qPrintable(QString("action %1: %2, after %3").arg(i).arg(fault, trail.join(" | "))));
        }
    }
};

const Suite<MonkeyTest> monkeyTest;

} // namespace queenscope::test

#include "monkey_test.moc"
