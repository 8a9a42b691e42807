#include "app/gui/compare/sections.h"
#include "app/model/compare/compare_words.h"

#include <QGridLayout>

namespace queenscope {

Card::Card(const SectionContext& context, CompareChart chart)
    : Canvas(context.shared.styling), m_context(context), m_chart(chart)
{
    setNames(name(chart).data(), CompareWords::titleOf(chart));
    setNaturalSize([this] { return roomOf(m_chart, m_context.model.view()); });
    readAsList();
    switch (sectionOf(chart)) {
    case Section::Race: connect(&context.work.race, &Race::changed, this, &Card::refresh); break;
    case Section::Size: connect(&context.work.study, &SizeStudy::changed, this, &Card::refresh); break;
    case Section::Cores: connect(&context.work.timings, &Timings::changed, this, &Card::refresh); break;
    }
    connect(&context.shared.player, &Player::searchChanged, this, &Card::refresh);
    connect(&context.shared.lesson, &LessonDocument::edited, this, &Card::refresh);
    connect(&context.model, &CompareModel::changed, this, &Card::refresh);
    connect(&context.model, &CompareModel::changed, this, &Card::takePlace);
    styling().follow(this, [this] { refresh(); });
}

void Card::refresh()
{
    const Shared& shared = m_context.shared;
    const bool teaching = styling().isPresenting() || shared.lesson.count() > 0;
    const CompareCard card =
        cardOf(m_chart, m_context.work, m_context.model.view(), shared.player.search().problem,
               {styling().showsRays(), styling().showsNumbers(), !teaching});
    m_scene = card.scene;
    setDescription(card.description);
    update();
}

void Card::takePlace()
{
    const auto alone = m_context.model.view().alone;
    setVisible(alone.value_or(m_chart) == m_chart);
    auto* grid = qobject_cast<QGridLayout*>(parentWidget()->layout());
    if (grid == nullptr || m_cell.has_value() == (alone == m_chart))
        return;
    const auto [row, column, rows, columns] = m_cell.value_or(std::array{0, 0, -1, -1});
    if (m_cell) {
        m_cell.reset();
    } else {
        auto& cell = m_cell.emplace();
        grid->getItemPosition(grid->indexOf(this), cell.data(), &cell[1], &cell[2], &cell[3]);
    }
    grid->removeWidget(this);
    grid->addWidget(this, row, column, rows, columns);
}

} // namespace queenscope
