#include "app/base/wording/words.h"

namespace queenscope {

QString Words::solutions(Count count)
{
    return tr("%1 solution(s)", nullptr, pluralOf(count)).arg(grouped(count));
}

QString Words::families(Count count)
{
    return tr("%1 famil(y|ies)", nullptr, pluralOf(count)).arg(grouped(count));
}

QString Words::ordinal(Count count)
{
    const Count last = count % 100 / 10 == 1 ? 0 : count % 10;
    return std::array{tr("%1th"), tr("%1st"), tr("%1nd"), tr("%1rd")}
        .at(last <= 3 ? last : 0)
        .arg(grouped(count));
}

QString Words::capitalised(QString text)
{
    return text.replace(0, 1, text.left(1).toUpper());
}

QString Words::longWait(std::optional<double> seconds)
{
    return seconds > 60 ? tr("About %1 left.").arg(roughDuration(*seconds)) : QString();
}

QString Words::list(const QStringList& items)
{
    if (items.size() < 2)
        return items.value(0);
    return tr("%1 and %2").arg(items.first(items.size() - 1).join(tr(", ")), items.last());
}

QString Words::moved(Transform transform)
{
    return pick(transform, tr("as it is"), tr("turned 90° right"), tr("turned 180°"), tr("turned 90° left"),
                tr("reflected left to right"), tr("reflected top to bottom"),
                tr("reflected in the main diagonal"), tr("reflected in the other diagonal"));
}

QString Words::symmetries(TransformSet set)
{
    if (set == TransformSet::all())
        return tr("all eight symmetries");
    if (set.contains(Transform::RotateRight))
        return tr("the quarter turn");
    QStringList names;
    for (const auto& [transform, text] :
         {std::pair{Transform::Rotate180, tr("the half turn")},
          {Transform::ReflectColumns, tr("the left–right mirror")},
          {Transform::ReflectRows, tr("the top–bottom mirror")},
          {Transform::ReflectDiagonal, tr("the main diagonal’s mirror")},
          {Transform::ReflectAntidiagonal, tr("the other diagonal’s mirror")}}) {
        if (set.contains(transform))
            names << text;
    }
    return names.isEmpty() ? tr("no symmetry") : list(names);
}

} // namespace queenscope
