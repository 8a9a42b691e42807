#include "tests/support/generators.h"
#include "tests/support/searches.h"
#include "tests/support/suite.h"

namespace queenscope::test {

class BoardTest : public QObject {
    Q_OBJECT

private slots:
    static void countsAttackingPairs()
    {
        QCOMPARE(conflicts(readBoard("1 2 3 4").queens()).size(), 6U);
        QVERIFY(!sharedLine({1, 1}, {2, 33}));
        QCOMPARE(sharedLine({1, 40}, {2, 39}), Along::DiagPlus);
    }

    static void collisionsAgreeWithPairwiseAttacks()
    {
        QVERIFY(rc::check([] {
            const int size = anyOf(std::array{1, 2, 8, 32, 33, 63, 64});
            std::vector<Square> queens(anyInt(0, 6));
            std::ranges::generate(queens, [&] { return anySquare(size); });
            const Collisions taken(queens);
            const Line line{anyOf(std::array{Axis::Row, Axis::Column}), anyInt(1, size)};
            for (int position = 1; position <= size; ++position) {
                const bool attacked = !attacksOn(line.at(position), queens).empty();
                RC_ASSERT(taken.attacks(line.at(position)) == attacked);
                if (!hasBit(taken.taken(line.axis), line.index))
                    RC_ASSERT(hasBit(taken.crossing(line), position) == attacked);
            }
        }));
    }

    static void transformsComposeAsTheSymmetriesOfASquare()
    {
        QCOMPARE(image(Square{1, 2}, Transform::RotateRight, 8), (Square{2, 8}));
        QCOMPARE(compose(Transform::RotateRight, Transform::ReflectColumns), Transform::ReflectDiagonal);
        QVERIFY(rc::check([] {
            const int size = anyInt(1, maxSize);
            const Square square = anySquare(size);
            const Transform a = anyOf(allTransforms);
            const Transform b = anyOf(allTransforms);
            const Transform c = anyOf(allTransforms);
            RC_ASSERT(image(image(square, a, size), b, size) == image(square, compose(a, b), size));
            RC_ASSERT(compose(compose(a, b), c) == compose(a, compose(b, c)));
            RC_ASSERT(image(image(square, a, size), inverse(a), size) == square);
        }));
    }

    static void namesSymmetryClasses()
    {
        QCOMPARE(symmetryClass(readBoard("1")), SymmetryClass::All);
        QCOMPARE(symmetryClass(readBoard("2 4 1 3")), SymmetryClass::QuarterTurn);
        QCOMPARE(symmetryClass(readBoard("3 5 2 8 1 7 4 6")), SymmetryClass::HalfTurn);
        QCOMPARE(symmetryClass(readBoard("1 5 8 6 3 7 2 4")), SymmetryClass::None);
        QCOMPARE(firstEqualImage(readBoard("3 5 2 8 1 7 4 6"), Transform::RotateLeft),
                 Transform::RotateRight);
    }

    static void givenAndBlockedSquaresBreakSymmetry()
    {
        QCOMPARE(symmetries(Problem(8)).size(), 8);
        QCOMPARE(symmetries(problemWith(8, {"1,1"})).size(), 2);
        QCOMPARE(symmetries(problemWith(8, {"1,1"}, {"8,8", "2,3"})).size(), 1);
        QCOMPARE(familySize(readBoard("1 5 8 6 3 7 2 4"), symmetries(problemWith(8, {"1,1"}))), 2);
    }

    static void aSquareIsVacantGivenOrBlocked()
    {
        Problem problem(64);
        problem.block({64, 64});
        problem.give({64, 64});
        QVERIFY(problem.isGiven({64, 64}) && problem.blocked().empty());
        problem.give({1, 1});
        QVERIFY(!problem.isSound());
        problem.block({64, 64});
        QVERIFY(problem.isSound() && problem.isBlocked({64, 64}));
        problem.vacate({64, 64});
        problem.vacate({1, 1});
        QVERIFY(problem.isPlain());
    }
};

const Suite<BoardTest> boardTest;

} // namespace queenscope::test

#include "board_test.moc"
