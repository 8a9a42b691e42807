#include "app/base/storage/files.h"
#include "app/export/slides.h"
#include "app/export/web/web_form.h"
#include "app/export/web/web_frames.h"
#include "app/lesson/note_text.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QUrl>

namespace queenscope {

namespace {

QString htmlOfPiece(const NotePiece& piece)
{
    QString html = piece.text.toHtmlEscaped();
    for (const auto& [holds, tag] :
         {std::pair(piece.isCode, "code"), {piece.isItalic, "em"}, {piece.isBold, "strong"}})
        html = holds ? QString("<%1>%2</%1>").arg(tag, html) : html;
    return piece.link.isEmpty() ? html
                                : QString(R"(<a href="%1" target="_blank" rel="noopener noreferrer">%2</a>)")
                                      .arg(piece.link.toHtmlEscaped(), html);
}

/// A numbered list leaves room for its first number and one more digit.
QString startOfList(const QString& bullet)
{
    return bullet == "•" ? "<ul>"
                         : QString(R"(<ol start="%1" style="padding-left: %2ch">)")
                               .arg(bullet.chopped(1))
                               .arg(bullet.size() + 1);
}

QString htmlOfNote(const QString& note, bool isMarkdown)
{
    QString html;
    QStringList endings; // of the lists that are open
    const auto closeLists = [&](int depth) {
        while (endings.size() > depth)
            html += "</li>" + endings.takeLast();
    };
    for (const NoteBlock& block : readNote(note, isMarkdown)) {
        const QString list = block.bullet == "•" ? "ul" : "ol";
        closeLists(block.depth);
        if (!block.bullet.isEmpty() && endings.size() == block.depth && !endings.isEmpty() &&
            !endings.last().contains(list))
            closeLists(block.depth - 1);
        if (!block.bullet.isEmpty() && endings.size() < block.depth) {
            html += startOfList(block.bullet) + "<li>";
            endings << "</" + list + '>';
        } else if (!block.bullet.isEmpty()) {
            html += "</li><li>";
        }
        html += "<p>" + mapped<QStringList>(block.pieces, htmlOfPiece).join(QString()) + "</p>";
    }
    closeLists(0);
    return html;
}

QString htmlOfSlide(const Slide& slide, const Frame& last)
{
    const QString counting =
        last.panels.empty() || !last.page->board()
            ? QString()
            : Painter::tr("Rows and columns count from %1.").arg(last.panels.front().numbering.first);
    return QString(
               R"(<section hidden data-counting="%1"><h2 dir="auto">%2</h2><div class="note" dir="auto">%3</div><div class="answer" dir="auto" hidden>%4</div></section>)"
               "\n")
        .arg(counting.toHtmlEscaped(), slide.title.toHtmlEscaped(), htmlOfNote(slide.note, slide.isMarkdown),
             htmlOfNote(slide.answer, slide.isMarkdown));
}

QJsonObject wordsOfThePage()
{
    return {{"back", Painter::tr("Back")},
            {"next", Painter::tr("Next")},
            {"showAnswer", Painter::tr("Show answer")},
            {"reveal", Painter::tr("Reveal")},
            {"slide", Painter::tr("Slide")},
            {"step", Painter::tr("Step")},
            {"play", Painter::tr("Play")},
            {"pause", Painter::tr("Pause")},
            {"turn", Painter::tr("Turn")},
            {"flip", Painter::tr("Flip")},
            {"right", Painter::tr("Right!")},
            {"tap", Painter::tr("Tap the square, or the queen.")},
            {"score", Painter::tr("You had %1 of %2 right first time.")},
            {"again", Painter::tr("Start again")}};
}

} // namespace

EncodedSlides encodeWebPage(const PreparedLesson& lesson, const ExportStyle& style, const Progress& progress)
{
    WebFrames frames;
    QString sections;
    const QString shortfall = forEachFrame(lesson, progress, [&](int index, const Frame& frame, bool isLast) {
        if (!isLast)
            return frames.add(frame);
        frames.endSlide();
        sections += htmlOfSlide(lesson.slides[index].slide, frame);
    });
    QJsonObject json = frames.toJson();
    json["words"] = wordsOfThePage();
    const QString onward =
        lesson.next.isEmpty()
            ? QString()
            : QString(R"(<a id="onward" class="button main" href="./%1.html">%2</a>)")
                  .arg(
                      QString::fromLatin1(QUrl::toPercentEncoding(QFileInfo(lesson.next).completeBaseName())),
                      Painter::tr("Next lesson").toHtmlEscaped());
    // qCompress puts four bytes of length before its zlib stream.
    const QByteArray packed =
        qCompress(QJsonDocument(json).toJson(QJsonDocument::Compact), 9).mid(4).toBase64();
    return {
        webPageFrom(
            "page.html",
            {{"title", lesson.title.toHtmlEscaped()},
             {"room",
              QString("--width:%1;--height:%2").arg(Frame::usualRoom.width()).arg(Frame::usualRoom.height())},
             {"slides", sections},
             {"end", Painter::tr("The end").toHtmlEscaped()},
             {"onward", onward},
             {"lesson", QString::fromLatin1(packed)},
             {"script", readTextFile(":/web/stage.js") + readTextFile(":/web/page.js")},
             {"noscript", Painter::tr("This lesson needs JavaScript.").toHtmlEscaped()}},
            frames.pictures(), style.dark),
        shortfall};
}

} // namespace queenscope
