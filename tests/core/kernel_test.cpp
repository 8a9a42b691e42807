#include "core/count/kernels/kernels.h"
#include "tests/support/generators.h"
#include "tests/support/searches.h"
#include "tests/support/suite.h"
#include "tests/support/targets.h"

namespace queenscope::test {

class KernelTest : public QObject {
    Q_OBJECT

    static Profile walkedProfile(const Problem& problem)
    {
        Profile profile{1};
        for (Cursor cursor({problem, Strategy::Bitboard}); cursor.forward();)
            profile.at(cursor.path().depth()) += cursor.kind() == EventKind::Place ? 1 : 0;
        return profile;
    }

    static std::optional<Profile> counted(const Problem& problem, Count limit = tooMany)
    {
        return countProfile({problem, Collisions(problem.givens())}, limit);
    }

private slots:
    static void givesKnuthsProfileOnEachTarget()
    {
        onEachTarget([] {
            QCOMPARE(counted(Problem(8)), (Profile{1, 8, 42, 140, 344, 568, 550, 312, 92}));
            QCOMPARE(counted(Problem(12)).value_or(Profile()).at(12), 14'200U);
        });
    }

    static void agreesWithAWalkOnEachTarget()
    {
        onEachTarget([] {
            QVERIFY(rc::check([] {
                const Problem problem = anyProblem(1, 9);
                RC_ASSERT(counted(problem) == walkedProfile(problem));
            }));
        });
    }

    static void usesAllThirtyTwoBitsAndTheScalarPathAbove()
    {
        onEachTarget([] {
            for (const int size : {32, 33, 64}) {
                // The even columns and then the odd ones are at peace, for most of the way at least.
                Problem problem(size);
                for (int row = 1; row <= size; ++row) {
                    const Square square{row, 2 * row <= size ? 2 * row : 2 * (row - size / 2) - 1};
                    if (row % (size / 8) != 0 && attacksOn(square, problem.givens()).empty())
                        problem.give(square);
                }
                QCOMPARE(counted(problem), walkedProfile(problem));
            }
        });
    }

    static void givesUpAtItsLimit()
    {
        QVERIFY(!counted(Problem(30), 10'000));
        QVERIFY(!counted(Problem(60), 10'000));
    }
};

const Suite<KernelTest> kernelTest;

} // namespace queenscope::test

#include "kernel_test.moc"
