#include "app/gui/top_bar.h"

#include "app/gui/widgets/button.h"
#include "app/gui/widgets/size_field.h"

#include <QLabel>
#include <QSizePolicy>

namespace queenscope {
namespace {

/// Says how many squares are given and blocked, for as long as any are.
QWidget* makeProblemChip(const Shared& shared, QAction* clear)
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

    const auto refresh = [chip, label, clear, &player = shared.player] {
        const Problem& problem = player.search().problem;
        QStringList parts;
        if (!problem.givens().empty())
            parts << TopBar::tr("%1 given").arg(problem.givens().size());
        if (const auto blocked = problem.blocked(); !blocked.empty())
            parts << TopBar::tr("%1 blocked").arg(blocked.size());
        label->setText(parts.join(" · "));
        clear->setEnabled(!parts.isEmpty());
        chip->setHidden(parts.isEmpty());
    };
    QObject::connect(&shared.player, &Player::searchChanged, chip, refresh);
    QMetaObject::invokeMethod(chip, refresh, Qt::QueuedConnection);
    chip->hide();
    return chip;
}

SizeField* makeSizeField(const Shared& shared, QMenu* menu)
{
    const auto resize = [&player = shared.player, &history = shared.history](int size) {
        if (size != player.search().problem.size())
            history.setProblem(Problem(size));
    };
    const auto by = [resize, &player = shared.player](int change) {
        return [=, &player] { resize(player.search().problem.size() + change); };
    };
    QAction* more =
        addCommand(menu, {"more-queens", TopBar::tr("One Queen &More"), {Qt::Key_BracketRight}}, by(1));
    QAction* fewer =
        addCommand(menu, {"fewer-queens", TopBar::tr("One Queen &Fewer"), {Qt::Key_BracketLeft}}, by(-1));
    auto* field = new SizeField(shared.styling, fewer, more);
    addCommand(menu, {"type-size", TopBar::tr("&Number of Queens"), {Qt::CTRL | Qt::Key_N}},
               [field] { field->startTyping(); });
    QObject::connect(field, &SizeField::chosen, field, resize);

    follow(&shared.player, &Player::searchChanged, field, [=, &player = shared.player] {
        const int size = player.search().problem.size();
        field->setValue(size);
        more->setEnabled(size < maxSize);
        fewer->setEnabled(size > 1);
    });
    return field;
}

} // namespace

TopBar::TopBar(const Shared& shared, QMenu* editMenu)
    : Canvas(shared.styling), m_tabs(new QHBoxLayout), m_controls(new QHBoxLayout)
{
    setOpaque();
    SizeField* size = makeSizeField(shared, editMenu);
    connect(size, &SizeField::left, this, &TopBar::typingEnded);
    QAction* clear = addCommand(
        editMenu,
        {"clear-squares", tr("C&lear Given and Blocked Squares"), {Qt::CTRL | Qt::Key_L}, tr("Clear")},
        [shared] { shared.history.setProblem(Problem(shared.player.search().problem.size())); });

    auto* layout = new QHBoxLayout(this);
    layout->addLayout(m_tabs);
    layout->addStretch(1);
    layout->addWidget(makeCaption(styling(), tr("Queens")));
    layout->addWidget(size);
    layout->addWidget(makeProblemChip(shared, clear));
    layout->addLayout(m_controls, 1000);
    m_tabs->setSpacing(0);
    setSpacing(layout, styling(), {12, 0, 12, 1}, 10);
    styling().follow(this, [this, layout] {
        setFixedHeight(styling().px(44));
        layout->itemAt(1)->spacerItem()->changeSize(styling().px(20), 0, QSizePolicy::Maximum);
        layout->invalidate();
    });
}

void TopBar::addLessons(QMenu* menu, const QString& name)
{
    auto* button = new Button(styling(), menu, name);
    button->setObjectName("lessons");
    button->setText(tr("Lessons"));
    layout()->addWidget(button);
}

void TopBar::addPage(QAction* tab, QWidget* controls)
{
    m_tabs->addWidget(new Button(styling(), tab, Button::Style::Tab));
    m_controls->addWidget(controls);
    static_cast<QBoxLayout*>(controls->layout())->addStretch();
    controls->setVisible(tab->isChecked());
    connect(tab, &QAction::toggled, controls, &QWidget::setVisible);
}

void TopBar::paintScene(const Painter& draw)
{
    draw.fill(box(), draw.theme().card);
    draw.fill({0, box().bottom() - 1, box().width(), 1}, draw.theme().border);
}

} // namespace queenscope
