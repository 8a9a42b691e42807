#include "app/pages/local/local_page.h"

#include "app/pages/local/local_board.h"
#include "app/pages/local/local_words.h"

namespace queenscope {

const PageType LocalPage::pageType{
    .name = "local",
    .title = QT_TRANSLATE_NOOP("Tabs", "&Watch"),
    .make = makePage<LocalPage>,
    .read = readView<LocalPage, LocalView>,
    .steps = PageType::Steps::Own,
    .mostQueens = maxLocalSize,
    .queensOf = [](const Slide& slide) { return slide.view.as<LocalView>().sizeFor(slide.search.problem); },
    .subjectOf = [](const Slide& slide) { return LocalWords::title(slide.view.as<LocalView>().method); },
    .check =
        [](const PreparedSlide& prepared, int number, const Progress& progress) {
            const auto task = prepared.slide.view.as<LocalView>().taskFor(prepared.slide.search.problem);
            const Count last = prepared.slide.steps().last;
            if (const int length = task && last > 0 ? LocalRun(*task, progress).length() : 0;
                last > static_cast<Count>(length))
                throw Refusal(Words::tr("slide %1: move %2 is past the end: this search has %Ln move(s)",
                                        nullptr, length)
                                  .arg(number)
                                  .arg(last));
        }};

LocalPage::LocalPage(Session& session)
    : SteppingPage(pageType, session), model(session.scheduler, session.player), cards(makeCards())
{
    connect(&model, &LocalModel::changed, this, [this] {
        if (view().zoom > 1 || view().largeSize || model.isRunning())
            m_mode = Mode::Watching;
        emit changed();
    });
}

LocalPage::Cards LocalPage::makeCards()
{
    const QSizeF chart(480, 170);
    return {{"local-board", tr("Board"),
             [this](const Painter& draw, const QRectF& box) { paintLocalBoardCard(draw, box, model); },
             [this] { return board() ? numbering().position(*board(), sentence()) : sentence(); }},
            {"cost-chart", tr("Cost"),
             [this](const Painter& draw, const QRectF& box) { paintCostCard(draw, box, model.run()); },
             [this] { return progress(); }, chart},
            {"trials-card", tr("Trials"), sceneOf(paintTrialsCard, model.trials()),
             [this] {
                 return LocalWords::successes(model.trials()) + '\n' + LocalWords::lengths(model.trials());
             },
             chart}};
}

void LocalPage::change(const std::function<void(LocalView&)>& edit)
{
    const LocalView before = view();
    const int moves = model.movesMade();
    model.update(edit);
    if (view() == before)
        return;
    session().history.record([this, other = before, at = moves]() mutable {
        const int now = model.movesMade();
        model.show(std::exchange(other, view()), std::exchange(at, now));
        emit wanted();
    });
}

void LocalPage::setMode(Mode mode)
{
    if (mode != Mode::Watching) {
        model.update([](LocalView& view) { view.zoom = 1; });
        model.pause();
    }
    m_mode = mode;
    emit changed();
}

QString LocalPage::sentence() const
{
    if (m_mode == Mode::Watching || model.run() == nullptr)
        return LocalWords::sentence(model, numbering());
    return m_mode == Mode::Arranging
               ? tr("Click a square to move its row’s queen there. The search will start from this board.")
               : tr("Given queens stay put, and no queen moves to a blocked square.");
}

QString LocalPage::progress() const
{
    return model.run() != nullptr ? LocalWords::progress(*model.run()) : QString();
}

void LocalPage::setQueens(int size)
{
    if (size == queens())
        return;
    if (size <= maxSize && size != problem().size())
        return session().history.setProblem(Problem(size));
    change([size](LocalView& view) {
        view.largeSize = size > maxSize ? std::optional(size) : std::nullopt;
        view.trials = false;
        view.zoom = 1;
    });
}

Slide LocalPage::capture() const
{
    Slide slide = slideOf(view());
    slide.search = {view().largeSize ? Problem() : problem()};
    return slide;
}

void LocalPage::restore(const Slide& slide)
{
    m_mode = Mode::Watching;
    model.show(slide.view.as<LocalView>(), static_cast<int>(slide.step));
}

PageView LocalPage::viewAsOf(const Slide& slide) const
{
    LocalView now = view();
    // The picture follows each move.
    if (const auto& own = slide.view.as<LocalView>(); step() != slide.step && now.zoom == own.zoom)
        now.centre = own.centre;
    return {type(), now};
}

bool LocalPage::isInRunOf(const Slide& slide) const
{
    return slide.isOn(type()) &&
           slide.view.as<LocalView>().taskFor(slide.search.problem) == view().taskFor(problem());
}

bool LocalPage::endMode()
{
    const bool busy = model.isRunning() || m_mode != Mode::Watching;
    if (model.isRunning())
        model.pause();
    setMode(Mode::Watching);
    return busy;
}

std::optional<Board> LocalPage::board() const
{
    if (model.run() == nullptr || view().largeSize)
        return std::nullopt;
    return Board::fromColumns(model.run()->board().columns());
}

QString LocalPage::largeBoard() const
{
    std::string text;
    if (const LocalRun* run = model.run()) {
        for (const int column : run->board().columns())
            text.append(text.empty() ? "" : " ").append(std::to_string(column));
    }
    return QString::fromLatin1(text);
}

bool LocalPage::receive(const Board& board)
{
    const std::vector<int> columns = columnsByRow(board);
    if (columns.empty())
        return false;
    makeRoomFor(board);
    change([&](LocalView& view) {
        view.largeSize.reset();
        view.start = columns;
    });
    model.goToStart();
    return true;
}

std::vector<Exportable> LocalPage::exportables() const
{
    if (model.run() == nullptr)
        return {};
    using Paint = std::function<void(const Painter&, const QRectF&, const LocalRun*)>;
    // Each makes the run anew, since the window goes on moving through its own.
    const auto picture = [&](QSizeF size, const Paint& paint) -> PictureMaker {
        return [=, task = model.run()->task(), moves = model.movesMade()](const Progress& progress) {
            const auto run = std::make_shared<LocalRun>(task, progress);
            run->goTo(moves);
            return Picture{size, [=](const Painter& draw) { paint(draw, QRectF({}, size), run.get()); }};
        };
    };
    const auto paintBoard = [view = view()](const Painter& draw, const QRectF& box, const LocalRun* run) {
        LocalBoard(box, run->size(), view).paint(draw, *run);
    };
    return {asBoard(picture({560, 560}, paintBoard)),
            {tr("Chart of the &Cost"), "cost", picture({640, 360}, paintCostCard)}};
}

} // namespace queenscope
