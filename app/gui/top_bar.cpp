#include "app/gui/top_bar.h"

#include "app/gui/widgets/actions.h"
#include "app/gui/widgets/button.h"
#include "app/gui/widgets/size_field.h"

#include <QBoxLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QSizePolicy>

namespace queenscope {
namespace {

/// Gives way where a bar is too full.
class Caption : public Canvas {
public:
    Caption(const Look& look, QString text) : Canvas(look), m_text(std::move(text))
    {
        setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
        connect(&look, &Look::changed, this, &QWidget::updateGeometry);
    }

    [[nodiscard]] QSize sizeHint() const override
    {
        return look().isPresenting()
                   ? QSize(0, 0)
                   : QSize(look().px(Easel::width(m_text, type::body) + 8), look().px(space::controlHeight));
    }

protected:
    void paintScene(const Easel& easel) override
    {
        if (box().width() >= Easel::width(m_text, type::body))
            easel.text(box(), Qt::AlignRight, m_text, type::body, easel.theme().muted);
    }

private:
    QString m_text;
};

/// Says how many squares are given and blocked, for as long as any are.
QWidget* makeProblemChip(const Shared& shared, QAction* clear)
{
    auto* chip = new Canvas(shared.look, [](const Easel& easel, const QRectF& box) {
        easel.rounded(box, 7, easel.theme().accentWash);
    });
    chip->setObjectName("problem-chip");
    chip->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    auto* label = new QLabel;
    auto* layout = new QHBoxLayout(chip);
    layout->addWidget(label);
    layout->addWidget(new Button(shared.look, clear, Button::Style::Small));
    setSpacing(layout, shared.look, {11, 4, 5, 4}, 9);
    shared.look.follow(label, [label, &look = shared.look] { label->setFont(look.font(type::body)); });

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
    auto* field = new SizeField(shared.look, fewer, more);
    addCommand(menu, {"type-size", TopBar::tr("&Number of Queens"), {Qt::CTRL | Qt::Key_N}},
               [field] { field->startTyping(); });
    QObject::connect(field, &SizeField::chosen, field, resize);

    const auto refresh = [=, &player = shared.player] {
        const int size = player.search().problem.size();
        field->setValue(size);
        more->setEnabled(size < maxSize);
        fewer->setEnabled(size > 1);
    };
    QObject::connect(&shared.player, &Player::searchChanged, field, refresh);
    refresh();
    return field;
}

} // namespace

TopBar::TopBar(const Shared& shared, QMenu* editMenu)
    : Canvas(shared.look), m_tabs(new QHBoxLayout), m_controls(new QHBoxLayout)
{
    setOpaque();
    SizeField* size = makeSizeField(shared, editMenu);
    connect(size, &SizeField::left, this, &TopBar::typingEnded);
    QAction* clear = addCommand(
        editMenu, {"clear-squares", tr("C&lear Given and Blocked Squares"), {Qt::CTRL | Qt::Key_L}},
        [&history = shared.history] { history.clearSquares(); });
    clear->setIconText(tr("Clear"));

    auto* layout = new QHBoxLayout(this);
    layout->addLayout(m_tabs);
    layout->addStretch(1);
    layout->addWidget(makeCaption(look(), tr("Queens")));
    layout->addWidget(size);
    layout->addLayout(m_controls);
    layout->addWidget(makeProblemChip(shared, clear));
    layout->addStretch(1000);
    m_tabs->setSpacing(0);
    setSpacing(layout, look(), {12, 0, 12, 1}, 10);
    look().follow(this, [this, layout] {
        setFixedHeight(look().px(44));
        layout->itemAt(1)->spacerItem()->changeSize(look().px(20), 0, QSizePolicy::Maximum);
        layout->invalidate();
    });
}

void TopBar::addSwitchAtEnd(QAction* action)
{
    layout()->addWidget(new Button(look(), action, Button::Style::Small));
}

void TopBar::addPage(QAction* tab, QWidget* controls)
{
    m_tabs->addWidget(new Button(look(), tab, Button::Style::Tab));
    m_controls->addWidget(controls);
    controls->setVisible(tab->isChecked());
    connect(tab, &QAction::toggled, controls, &QWidget::setVisible);
}

void TopBar::paintScene(const Easel& easel)
{
    easel.fill(box(), easel.theme().card);
    easel.fill({0, box().bottom() - 1, box().width(), 1}, easel.theme().border);
}

QWidget* makeCaption(const Look& look, const QString& text)
{
    return new Caption(look, text);
}

} // namespace queenscope
