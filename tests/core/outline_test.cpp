#include "core/outline/timeline.h"
#include "core/outline/tree.h"
#include "core/seek/seeker.h"
#include "tests/support/generators.h"
#include "tests/support/searches.h"
#include "tests/support/suite.h"

namespace queenscope::test {

class OutlineTest : public QObject {
    Q_OBJECT

    static Tree treeAt(const Cursor& cursor, const Unfolding& unfolding = {})
    {
        TotalsTable table;
        EffortBudget budget(tooMany);
        return outlineTree(cursor, unfolding, table, budget);
    }

    static auto countOf(const Tree& tree, TreeNode::State state)
    {
        return static_cast<Count>(std::ranges::count(tree.nodes, state, &TreeNode::state));
    }

private slots:
    static void theTreeAccountsForAllThatIsPastAndNothingElse()
    {
        QVERIFY(rc::check([] {
            const Cursor cursor = anyOf(everyStep(anySearch(anyOf(allStrategies))));
            const Tree folded = treeAt(cursor);
            Totals seen{.places = static_cast<Count>(cursor.path().depth()),
                        .rejects = countOf(folded, TreeNode::State::Rejected)};
            for (const TreeNode& node : folded.nodes) {
                RC_ASSERT(node.totals.has_value() == (node.state == TreeNode::State::Finished));
                if (node.totals) {
                    seen += *node.totals;
                    ++seen.places;
                } else if (node.verdict != Verdict::None) {
                    ++(node.verdict == Verdict::Solution ? seen.solutions : seen.fails);
                }
            }
            RC_ASSERT(seen == cursor.seen());
            RC_ASSERT(std::ranges::count(folded.nodes, true, &TreeNode::current) == 1);

            const Tree whole = treeAt(cursor, {true, {}});
            RC_ASSERT(countOf(whole, TreeNode::State::Finished) == cursor.backtracks());
            RC_ASSERT(countOf(whole, TreeNode::State::Rejected) == cursor.seen().rejects);
        }));
    }

    static void aSubtreeThatProbesUnderrateDoesNotHoldUpTheTimeline()
    {
        const Search search{Problem(33), Strategy::Layers};
        Seeker seeker(Cursor(search), Goal::end());
        seeker.advance(50'000'000);
        TotalsTable table = seeker.table();
        const Count step = seeker.cursor().step();
        EffortBudget budget(50'000'000);
        QVERIFY(outlineTimeline(search, {{0, step}, 500, step}, table, budget).knownUntil >= step);
        QVERIFY(!budget.isUsedUp());
    }

    static void aFoldedSubtreeOpens()
    {
        const Cursor cursor = walkedTo(plain(4), 79);
        QCOMPARE(treeAt(cursor).nodes.size(), 5U);
        const Tree opened = treeAt(cursor, {false, {{{1, 2}}}});
        QCOMPARE(opened.nodes.size(), 9U);
        QCOMPARE(opened.keyOf(6), (NodeKey{{1, 2}, {2, 4}}));
    }

    static void spansRunFromAPlaceToItsBacktrack()
    {
        QVERIFY(rc::check([] {
            const std::vector<Cursor> steps = everyStep(anySearch(anyOf(allStrategies)));
            const int last = static_cast<int>(steps.size()) - 1;
            const int first = anyInt(0, last - 1);
            const StepRange window{static_cast<Count>(first), static_cast<Count>(anyInt(first + 1, last))};
            TotalsTable table;
            EffortBudget budget(tooMany);
            const Timeline timeline =
                outlineTimeline(steps[0].search(),
                                {window, anyOf(std::array{20, 100'000}), steps.back().step()}, table, budget);
            RC_ASSERT(timeline.knownUntil == steps.back().step());
            for (const Timeline::Span& span : timeline.spans) {
                RC_ASSERT(steps.at(span.steps.first).event() ==
                          (Event{span.rejected ? EventKind::Reject : EventKind::Place, span.square}));
                RC_ASSERT(span.rejected ||
                          steps.at(span.steps.last).event() == (Event{EventKind::Backtrack, span.square}));
            }
            std::vector<Count> solutions;
            for (const Cursor& at : steps) {
                if (at.kind() == EventKind::Solution && window.contains(at.step()))
                    solutions.push_back(at.step());
            }
            RC_ASSERT(timeline.solutions == solutions);
        }));
    }

    static void anEndlessSearchIsKnownOnlyAsFarAsAsked()
    {
        TotalsTable table;
        EffortBudget budget(tooMany);
        const Timeline timeline =
            outlineTimeline(plain(30), {{0, 1'000'000'000'000}, 400, 1'000'000}, table, budget);
        QVERIFY(timeline.knownUntil >= 1'000'000 && timeline.knownUntil < 100'000'000);
    }
};

const Suite<OutlineTest> outlineTest;

} // namespace queenscope::test

#include "outline_test.moc"
