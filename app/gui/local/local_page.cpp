#include "app/gui/local/local_page.h"

#include "app/gui/widgets/controls/transport_bar.h"
#include "app/gui/widgets/look/arrangement.h"
#include "app/model/local/local_words.h"
#include "app/model/wording/keys.h"
#include "app/model/wording/words.h"
#include "app/paint/listing_scene.h"
#include "app/paint/local/local_cards.h"

namespace queenscope {

LocalPage::LocalPage(const Shared& shared, QMenu* strategies, const Choices<Strategy>& treeSearches)
    : m_shared(shared), m_model(shared.scheduler, shared.player), m_search(new QMenu(tr("&Search"), this)),
      m_go(new QMenu(tr("&Go"), this)), m_view(new QMenu(tr("&View"), this)),
      m_steps(m_go, m_model, "local-"), m_board(new LocalBoardPanel(shared, m_model))
{
    addMethods(strategies, treeSearches);
    m_search->addMenu(strategies);
    addSearchActions();
    // Here a restart is from another board.
    m_steps.restart->setText(tr("To the S&tart"));
    m_steps.restart->setIconText(tr("Start"));
    m_steps.restart->setToolTip(withKey(tr("To the start"), Qt::Key_Home));
    addViewActions();
    m_controls = makeControls(strategies);

    setFocusTarget(m_board);
    layOutSteppingPage(this, shared.styling, {makeCards(), makeSentenceRow(), makeFooter()});

    connect(m_board, &LocalBoardPanel::modeChanged, &m_model, &LocalModel::changed);
    follow(&m_model, &LocalModel::changed, this, [this] { refresh(); });
}

void LocalPage::restore(const LocalView& view, int moves)
{
    m_board->setMode(Mode::Watching);
    m_model.show(view, moves);
}

std::optional<Board> LocalPage::board() const
{
    if (m_model.run() == nullptr || view().largeSize)
        return std::nullopt;
    return Board::fromColumns(m_model.run()->board().columns());
}

QString LocalPage::largeBoard() const
{
    std::string text;
    if (const LocalRun* run = m_model.run()) {
        for (const int column : run->board().columns())
            text.append(text.empty() ? "" : " ").append(std::to_string(column));
    }
    return QString::fromLatin1(text);
}

bool LocalPage::endMode()
{
    const bool busy = m_model.isPlaying() || m_board->mode() != Mode::Watching;
    m_board->setMode(Mode::Watching);
    if (m_model.isPlaying())
        m_model.playOrPause();
    return busy;
}

void LocalPage::hideEvent(QHideEvent* event)
{
    if (!event->spontaneous())
        endMode();
}

QString LocalPage::sentence() const
{
    if (m_board->mode() == Mode::Watching || m_model.run() == nullptr)
        return LocalWords::sentence(m_model, m_shared.styling.numbering());
    return m_board->mode() == Mode::Arranging
               ? tr("Click a square to move its row’s queen there. The search will start from this board.")
               : tr("Given queens stay put, and no queen moves to a blocked square.");
}

QWidget* LocalPage::makeControls(QMenu* strategies)
{
    const Styling& styling = m_shared.styling;
    auto* method = new Button(styling, strategies, tr("Strategy"));
    method->setObjectName("local-method");
    follow(&m_model, &LocalModel::changed, method,
           [this, method] { method->setText(LocalWords::title(view().method)); });
    QWidget* controls =
        makeRow(styling,
                {method, new Button(styling, m_actions.seed), new Button(styling, m_actions.arrange),
                 new Button(styling, m_actions.trials)},
                8);
    static_cast<QBoxLayout*>(controls->layout())->insertStretch(1, 1);
    return controls;
}

QWidget* LocalPage::makeCards()
{
    const Styling& styling = m_shared.styling;
    auto* costs = new Canvas(
        styling, [this](const Painter& draw, const QRectF& box) { paintCostCard(draw, box, m_model.run()); });
    costs->setNames("cost-chart", tr("Cost"));
    auto* trials = new Canvas(styling, [this](const Painter& draw, const QRectF& box) {
        paintTrialsCard(draw, box, m_model.trials());
    });
    trials->setNames("trials-card", tr("Trials"));
    auto* charts = new QVBoxLayout;
    for (Canvas* card : {costs, trials}) {
        card->setOpaque();
        card->setNaturalSize([] { return QSizeF(480, 170); });
        charts->addWidget(card, card == costs ? 11 : 9);
    }
    setSpacing(charts, styling, {}, space::gap);
    m_board->setReading([this] {
        const auto queens = board();
        return queens ? SceneReading::board(m_board->grid(), m_shared.player.search().problem,
                                            queens->queens(), m_shared.styling.numbering())
                      : SceneReading();
    });
    QHBoxLayout* row = layOutRow(new QWidget, styling, {}, space::gap);
    row->addWidget(m_board, 44);
    row->addLayout(charts, 56);
    follow(&m_model, &LocalModel::changed, this, [=, this] {
        m_board->setDescription(board() ? m_shared.styling.numbering().position(*board(), sentence())
                                        : sentence());
        costs->setDescription(m_model.run() != nullptr ? LocalWords::progress(*m_model.run()) : QString());
        trials->setDescription(LocalWords::successes(m_model.trials()) + '\n' +
                               LocalWords::lengths(m_model.trials()));
        trials->setHidden(!view().trials);
        costs->update();
        trials->update();
    });
    return row->parentWidget();
}

QWidget* LocalPage::makeSentenceRow()
{
    const Styling& styling = m_shared.styling;
    auto* bar = new Canvas(styling, [this, &styling](const Painter& draw, const QRectF& box) {
        paintSentence(draw, box.adjusted(2, 2, 0, -2), sentence(), styling.textScale(), draw.theme().ink);
    });
    bar->setNames("local-sentence", tr("What just happened"));
    bar->announceChanges();
    styling.follow(bar, [bar, &styling] { bar->setFixedHeight(styling.px(44 * styling.textScale())); });
    const auto group = [&](std::initializer_list<std::pair<QAction*, Icon>> actions) {
        QList<QWidget*> buttons;
        for (const auto& [action, icon] : actions)
            buttons << new Button(styling, action, Button::Style::Small, icon);
        return makeRow(styling, buttons, 6);
    };
    QWidget* sideways = group({{m_actions.sideways, Icon::None}});
    QWidget* restart = group({{m_actions.randomRestart, Icon::None}});
    QWidget* million = group({{m_actions.million, Icon::None}});
    QWidget* zoom = group({{m_actions.zoomOut, Icon::Minus},
                           {m_actions.zoomIn, Icon::Plus},
                           {m_actions.wholeBoard, Icon::None},
                           {m_actions.nextAttacked, Icon::None}});
    QWidget* tools = makeToolChooser(styling, {m_board});
    QWidget* done = group({{m_actions.edit, Icon::None}});
    QWidget* row = makeRow(styling, {bar, sideways, restart, million, zoom, tools, done}, 6);
    follow(&m_model, &LocalModel::changed, row, [=, this] {
        const LocalRun* run = m_model.run();
        const bool editing = m_board->mode() == Mode::Editing;
        const bool isOver = run != nullptr && run->isOver() && m_board->mode() == Mode::Watching;
        const bool isOnPlateau = isOver && run->ending() == LocalEnding::Plateau;
        sideways->setHidden(editing || (view().sideways == 0 && !view().trials && !isOnPlateau));
        restart->setHidden(!isOver);
        million->setHidden(!isOver || view().method != LocalMethod::MinConflicts || view().largeSize);
        zoom->setHidden(editing || (m_model.size() <= 24 && view().zoom == 1));
        tools->setHidden(!editing);
        done->setHidden(!editing);
        bar->setDescription(sentence());
        bar->update();
    });
    return row;
}

QWidget* LocalPage::makeFooter()
{
    const Styling& styling = m_shared.styling;
    auto* counters = new Canvas(styling, [this](const Painter& draw, const QRectF& box) {
        paintProgress(draw, box, m_model.run() != nullptr ? LocalWords::progress(*m_model.run()) : QString());
    });
    auto* more = new QMenu(this);
    more->addActions(
        {m_actions.randomRestart, m_actions.sideways, m_actions.million, m_actions.costs, m_actions.edit});
    auto* bar = new TransportBar(styling, m_steps, m_steps.end, more, counters);
    connect(bar, &TransportBar::speedChosen, &m_model, &LocalModel::setSpeed);
    follow(&m_model, &LocalModel::changed, bar, [this, bar, counters] {
        bar->showState(m_model.isPlaying(), m_model.pace());
        counters->update();
    });
    QWidget* footer = makeFooterFor(styling, {bar});
    styling.follow(footer, [footer, &styling] { footer->setHidden(styling.isPresenting()); });
    return footer;
}

} // namespace queenscope
