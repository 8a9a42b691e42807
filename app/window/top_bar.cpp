#include "app/widgets/controls/size_field.h"
#include "app/window/parts.h"

#include <QLabel>
#include <QSizePolicy>

namespace queenscope {
namespace {

/// Says how many squares are given and blocked, for as long as any are.
QWidget* makeProblemChip(const Workspace& shared, Pages& pages, QAction* clear)
{
    auto* chip = new Canvas(shared.styling, [](const Painter& draw, const QRectF& box) {
        draw.rounded(box, 7, draw.theme().accentWash);
    });
    chip->setObjectName("problem-chip");
    chip->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto* label = new QLabel;
    layOutRow(chip, shared.styling,
              {label, new Button(shared.styling, clear, Button::Style::Small, Icon::Close)}, 9, {9, 4, 4, 4});
    shared.styling.follow(label,
                          [label, &styling = shared.styling] { label->setFont(styling.font(type::body)); });

    const auto refresh = [chip, label, clear, &pages, &player = shared.player] {
        const Problem& problem = player.search().problem;
        QStringList parts;
        if (!problem.givens().empty())
            parts << Pages::tr("%1 given").arg(problem.givens().size());
        if (const auto blocked = problem.blocked(); !blocked.empty())
            parts << Pages::tr("%1 blocked").arg(blocked.size());
        label->setText(parts.join(" · "));
        clear->setEnabled(!parts.isEmpty());
        chip->setHidden(parts.isEmpty() || pages.current().queens() > maxSize ||
                        !pages.current().takesSquares());
    };
    QObject::connect(&pages, &Pages::changed, chip, refresh);
    QMetaObject::invokeMethod(chip, refresh, Qt::QueuedConnection);
    chip->hide();
    return chip;
}

/// Says why a page has fewer queens than the local search that was left.
QWidget* makeLimitNote(const Workspace& shared, Pages& pages)
{
    QWidget* note = makeCaption(shared.styling, Pages::tr("(up to 64 here)"));
    note->setObjectName("limit-note");
    note->setToolTip(SizeField::limitOfTreeSearches());
    follow(&pages, &Pages::changed, note, [note, &pages] {
        note->setHidden(!pages.current().takesSize() ||
                        pages.get<LocalPage>().queens() <= pages.current().type().mostQueens);
    });
    return note;
}

SizeField* makeSizeField(const Workspace& shared, Pages& pages, QMenu* menu)
{
    const auto by = [&pages](int change) {
        return [=, &pages] { pages.current().setQueens(pages.current().queens() + change); };
    };
    QAction* more =
        addCommand(menu, {"more-queens", Pages::tr("One Queen &More"), {Qt::Key_BracketRight}}, by(1));
    QAction* fewer =
        addCommand(menu, {"fewer-queens", Pages::tr("One Queen &Fewer"), {Qt::Key_BracketLeft}}, by(-1));
    auto* field = new SizeField(shared.styling, fewer, more);
    addCommand(menu, {"type-size", Pages::tr("&Number of Queens"), {Qt::CTRL | Qt::Key_N}},
               [field] { field->startTyping(); });
    QObject::connect(field, &SizeField::chosen, &pages,
                     [&pages](int size) { pages.current().setQueens(size); });

    follow(&pages, &Pages::changed, field, [=, &pages] {
        const int size = pages.current().queens();
        field->setValue(size, pages.current().type().mostQueens);
        field->setHidden(!pages.current().takesSize());
        more->setEnabled(size < pages.current().type().mostQueens);
        fewer->setEnabled(size > 1);
    });
    return field;
}

class TopBar : public Canvas {
    Q_DECLARE_TR_FUNCTIONS(TopBar)

public:
    /// Adds the actions that change the problem to `editMenu`.
    TopBar(const Workspace& shared, Pages& pages, QMenu* editMenu, QMenu* others, const QList<QAction*>& tabs)
        : Canvas(shared.styling)
    {
        setObjectName("top-bar");
        setOpaque();
        SizeField* size = makeSizeField(shared, pages, others);
        connect(size, &SizeField::left, this, [&pages] { pages.currentScreen().takeFocus(); });
        QAction* clear = addCommand(
            editMenu,
            {"clear-squares", tr("C&lear Given and Blocked Squares"), {Qt::CTRL | Qt::Key_L}, tr("Clear")},
            [shared] { shared.history.setProblem(Problem(shared.player.search().problem.size())); });

        auto* layout = new QHBoxLayout(this);
        layout->addWidget(makeRow(
            styling(),
            mapped<QList<QWidget*>>(
                tabs, [this](QAction* tab) { return new Button(styling(), tab, Button::Style::Tab); }),
            0));
        layout->addStretch(1);
        QWidget* caption = makeCaption(styling(), {});
        follow(&pages, &Pages::changed, caption, [caption, &pages] {
            setCaption(caption, pages.current().sizeName());
            caption->setHidden(!pages.current().takesSize());
        });
        layout->addWidget(caption);
        layout->addWidget(size);
        layout->addWidget(makeLimitNote(shared, pages));
        layout->addWidget(makeProblemChip(shared, pages, clear));
        QWidget* activities =
            makeRow(styling(), {makeSegments(styling(), pages.activities())}, 0, {14, 0, 0, 0});
        layout->addWidget(activities);
        for (int i = 0; i < pages.count(); ++i)
            layout->addWidget(pages.screenAt(i).controls(), 1000);
        follow(&pages, &Pages::turned, this, [activities, &pages] {
            activities->setHidden(std::ranges::none_of(pages.activities(), &QAction::isChecked) ||
                                  pages.current().type().activity == nullptr);
            for (int i = 0; i < pages.count(); ++i)
                pages.screenAt(i).controls()->setHidden(i != pages.currentIndex());
        });

        setSpacing(layout, styling(), {12, 0, 12, 1}, 10);
        styling().follow(this, [this, layout] {
            setFixedHeight(styling().px(44));
            layout->itemAt(1)->spacerItem()->changeSize(styling().px(20), 0, QSizePolicy::Maximum);
            layout->invalidate();
        });
    }

protected:
    void paintScene(const Painter& draw) override
    {
        draw.fill(box(), draw.theme().card);
        draw.fill({0, box().bottom() - 1, box().width(), 1}, draw.theme().border);
    }
};

} // namespace

QWidget* makeTopBar(const Workspace& shared, Pages& pages, QMenu* editMenu, QMenu* others,
                    const QList<QAction*>& tabs)
{
    return new TopBar(shared, pages, editMenu, others, tabs);
}

} // namespace queenscope
