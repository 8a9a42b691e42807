#include "app/pages/marking/marking_view.h"

#include "core/notation/write.h"

namespace queenscope {
namespace {

/// One number for each row, and −1 for a row without a queen.
QString asColumns(const Board& board, int first)
{
    QStringList columns(board.size(), "-1");
    for (const auto [row, column] : board.queens())
        columns[row - 1] = QString::number(column - 1 + first);
    return '[' + columns.join(", ") + "]\n";
}

} // namespace

Fields fieldsOf(MarkingView& view)
{
    using namespace codec;
    const Codec<QString> output{
        Words::tr("a text of up to 50,000 characters"), [](const QString& text) { return text; },
        [](const QJsonValue& json) { return json.toString().left(MarkingView::longestOutput); }};
    return {{"output", view.output, output},
            {"output_size", view.size, whole(1, maxSize).optional(0)},
            {"expect", view.expect, oneOf(allExpectations)},
            {"notation", view.notation, oneOf(allStatedNotations).optional("")},
            {"faults_only", view.faultsOnly},
            {"chosen", view.chosen, whole(0, INT_MAX).describedAs(count().allowed)}};
}

MarkingView markingViewOf(const Submission& submission, bool faultsOnly, int chosen)
{
    if (!submission.homework || submission.homework->output.reading.boards.isEmpty())
        return {};
    const Reading& reading = submission.homework->output.reading;
    const int first = submission.firstNumber().value_or(1);
    const bool isColumns = reading.notation == Notation::Columns;
    const auto written = [&](const Board& board) {
        return isColumns ? asColumns(board, first)
                         : QString::fromStdString(toText(board, BoardFormat::Grid)) + "\n\n";
    };
    MarkingView view{{},
                     reading.size(),
                     submission.homework->marking.expect,
                     !isColumns   ? StatedNotation::Grid
                     : first == 0 ? StatedNotation::ColumnsFromZero
                                  : StatedNotation::ColumnsFromOne,
                     faultsOnly,
                     std::max(0, chosen - static_cast<int>(reading.misfits.size()))};
    for (int i = 0; i < reading.boards.count() && view.output.size() <= MarkingView::longestOutput; ++i)
        view.output += written(reading.boards[i]);
    if (view.output.size() <= MarkingView::longestOutput)
        return view;
    const auto board = chosen < submission.findingCount(faultsOnly)
                           ? submission.finding(chosen, faultsOnly, {}).board
                           : std::nullopt;
    return {written(board.value_or(reading.boards[0])), view.size, Expect::Any, view.notation};
}

} // namespace queenscope
