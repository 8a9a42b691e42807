#include "app/export/web/picture_store.h"

#include "app/export/web/svg_shapes.h"

namespace queenscope {

namespace {

QString cssColor(const QColor& color)
{
    return !color.isValid()       ? "none"
           : color.alpha() == 255 ? color.name()
                                  : color.name() + QString("%1").arg(color.alpha(), 2, 16, QChar('0'));
}

QString declarationsOf(const SvgShape& shape)
{
    return "fill:" + cssColor(shape.fill) +
           (shape.stroke.isValid() ? ";stroke:" + cssColor(shape.stroke) : QString());
}

} // namespace

QString PictureStore::classOf(const QString& light, const QString& dark)
{
    return QString(R"( class="c%1")").arg(m_classes.numberOf({light, dark}));
}

int PictureStore::add(const std::function<void(const Painter&)>& paint, Numbering numbering,
                      qreal smallestType)
{
    const auto shapesIn = [&](Theme theme) {
        theme.window = theme.card;
        return svgShapesOf(
            [&](QPainter& painter) { paint(Painter(painter, theme, 1, smallestType).counting(numbering)); });
    };
    const std::vector<SvgShape> light = shapesIn(Theme::light());
    const std::vector<SvgShape> dark = shapesIn(Theme::dark());
    QList<int> picture;
    for (std::size_t i = 0; i < light.size(); ++i)
        picture << m_shapes.numberOf(
            '<' + light[i].tag +
            classOf(declarationsOf(light[i]), declarationsOf(i < dark.size() ? dark[i] : light[i])) +
            light[i].rest);
    return m_pictures.numberOf(picture);
}

QString PictureStore::markupOfLine(const QString& line, bool isCode)
{
    const std::vector<QColor> light = syntaxColorsOf(line, Theme::light());
    const std::vector<QColor> dark = syntaxColorsOf(line, Theme::dark());
    QString markup;
    for (qsizetype from = 0, to = 0; from < line.size(); from = to) {
        while (to < line.size() && light[to] == light[from])
            ++to;
        const QString text = line.mid(from, to - from).toHtmlEscaped();
        markup += isCode ? "<span" + classOf("color:" + light[from].name(), "color:" + dark[from].name()) +
                               '>' + text + "</span>"
                         : text;
    }
    return markup;
}

int PictureStore::add(const Listing& listing)
{
    constexpr int reach = 150; // lines on each side of the present one
    const int middle = listing.present.value(0);
    QList<int> picture;
    for (int line = std::max(0, middle - reach);
         line < std::min<qsizetype>(listing.lines.size(), middle + reach); ++line) {
        const bool hasOutcome =
            !listing.outcome.isEmpty() &&
            line == listing.blamed.value_or(listing.present.value(listing.present.size() - 1, -1));
        picture << m_shapes.numberOf(
            QString(R"(<div class="%1"%2>%3%4</div>)")
                .arg(line == listing.blamed           ? "blamed"
                     : listing.present.contains(line) ? "present"
                     : listing.passed.contains(line)  ? "passed"
                                                      : "",
                     listing.kind == Listing::Kind::Excerpt ? QString()
                                                            : QString(R"( data-line="%1")").arg(line + 1),
                     markupOfLine(listing.lines[line].left(400).replace('\t', "    "),
                                  listing.kind != Listing::Kind::Output),
                     hasOutcome
                         ? QString(R"( <mark class="%1">%2</mark>)")
                               .arg(listing.isOutcomeGood ? "good" : "bad", listing.outcome.toHtmlEscaped())
                         : QString()));
    }
    return m_pictures.numberOf(picture);
}

QJsonObject PictureStore::toJson() const
{
    QJsonArray pictures;
    for (const QList<int>& picture : m_pictures.values) {
        // As differences, which are mostly 1, they take a fraction of the room when deflated.
        QJsonArray steps;
        int last = 0;
        for (const int shape : picture)
            steps.append(shape - std::exchange(last, shape));
        pictures.append(steps);
    }
    return {{"shapes", QJsonArray::fromStringList(m_shapes.values)}, {"pictures", pictures}};
}

QString PictureStore::styleSheet(bool dark) const
{
    QString rules;
    for (qsizetype i = 0; i < m_classes.values.size(); ++i)
        rules +=
            QString(".c%1{%2}").arg(i).arg(dark ? m_classes.values[i].second : m_classes.values[i].first);
    return rules;
}

} // namespace queenscope
