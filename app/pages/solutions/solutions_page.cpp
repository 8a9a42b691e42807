#include "app/pages/solutions/solutions_page.h"

#include "app/pages/solutions/gallery_scene.h"
#include "app/pages/solutions/solution_cards.h"
#include "app/pages/solutions/solution_words.h"
#include "app/paint/board/family_scene.h"
#include "core/teach/advice.h"

namespace queenscope {

const PageType SolutionsPage::pageType{.name = "solutions",
                                       .title = QT_TRANSLATE_NOOP("Tabs", "&Solutions"),
                                       .make = makePage<SolutionsPage>,
                                       .read = readView<SolutionsPage, SolutionsView>};

SolutionsPage::SolutionsPage(Session& session)
    : Page(pageType, session), model(session.scheduler, session.player, session.solutions),
      summary(session.scheduler, model), cards(makeCards())
{
    connect(this, &Page::activeChanged, &model, [this] { model.setActive(isActive()); });
    connect(&model, &GalleryModel::changed, this, &Page::changed);
    connect(&summary, &SolutionSummary::changed, this, &Page::changed);
}

SolutionsPage::Cards SolutionsPage::makeCards()
{
    const auto describeGallery = [this] {
        const QString empty = SolutionWords::whyEmpty(model, numbering());
        return SolutionWords::heading(model, summary) + '\n' +
               (empty.isEmpty() ? SolutionWords::status(model) : empty);
    };
    const auto paintSolution = [this](const Painter& draw, const QRectF& box) {
        paintSolutionWords(draw, box, model, display());
        paintChosenBoard(draw, solutionGridOn(box, model.problem().size()), model, display());
    };
    const auto describeSolution = [this] {
        return QStringList{SolutionWords::title(model), board() ? numbering().board(*board()) : QString(),
                           SolutionWords::symmetry(model).replace('\n', ' ')}
            .join('\n');
    };
    Cards all{{.name = "gallery",
               .title = tr("Gallery"),
               .scene = sceneOf(paintGalleryCard, model, summary, display()),
               .description = describeGallery,
               .room = QSizeF(680, 600),
               .sized =
                   [this](QSizeF size) {
                       // Nobody can scroll a picture, and the twelve families of eight queens belong
                       // together.
                       const int least = display().isPicture() ? (11 + view().columns) / view().columns : 1;
                       model.setRows(
                           std::max(least, GalleryLayout(galleryBoxOn({{}, size}), view().columns).rows()));
                   }},
              {"heat", tr("Heat map"), sceneOf(paintHeatCard, model, summary),
               [this] {
                   return summary.heatMap() ? Words::solutions(model.all().found())
                                            : whyNoHeatMap(model, numbering());
               }},
              {"solution",
               tr("Board"),
               paintSolution,
               describeSolution,
               {},
               [this] { return QSizeF(400, display().isDesk() ? 290 : 170); }},
              {"images", tr("Rotations and reflections"), sceneOf(paintImagesCard, model),
               [this] { return view().board ? familyInWords(*view().board, numbering()) : QString(); },
               QSizeF(520, 260)}};
    all.gallery.phoneHeight = [this] {
        return 50 + 102 * std::ceil(static_cast<qreal>(std::max<std::size_t>(model.screen().size(), 4)) / 3);
    };
    all.solution.board = [this]() -> std::optional<ShownBoard> {
        const auto shown = view().shownBoard();
        return shown && view().peeled == 0
                   ? std::optional(ShownBoard{snapshotByHand(Problem(shown->size()), shown->queens()), {}})
                   : std::nullopt;
    };
    all.solution.phoneHeight = 360.0;
    all.images.phoneHeight = 560.0;
    return all;
}

Layout SolutionsPage::layout()
{
    const auto [galleryShare, boardShare] = view().sharesFor(queens());
    return beside(
        either(when(!view().heatMap, cards.gallery), when(view().heatMap, cards.heat)),
        above(cards.solution, cards.images, boardShare, draggedInto(model, &SolutionsView::boardShare)),
        galleryShare, draggedInto(model, &SolutionsView::galleryShare));
}

PageView SolutionsPage::viewAsOf(const Slide& slide) const
{
    SolutionsView now = view();
    const auto& own = slide.view.as<SolutionsView>();
    if (!own.board && model.position().value_or(1) == 1)
        now.board.reset();
    if (own.firstRow == 0 && model.chosenOnScreen())
        now.firstRow = 0;
    return {type(), now};
}

bool SolutionsPage::receive(const Board& board)
{
    if (!isSolution(board))
        return false;
    makeRoomFor(board);
    model.show(board);
    return true;
}

std::vector<Exportable> SolutionsPage::exportables() const
{
    std::vector<Exportable> all;
    if (const auto shown = board()) {
        all.push_back(asBoard(fixedPicture(solutionPicture(problem(), view().shownPart(*shown)))));
        all.push_back({tr("&Rotations and Reflections"), "family", fixedPicture(familyPicture(*shown))});
    }
    const auto gallery = [this](Count from, std::optional<Count> limit) -> PictureMaker {
        return std::bind_front(galleryPicture, GalleryRequest{problem(), view().filter, from, limit,
                                                              model.list().totals().table()});
    };
    if (const auto& screen = model.screen(); !screen.empty()) {
        std::vector<Board> boards;
        std::ranges::transform(screen, std::back_inserter(boards), &GalleryModel::Entry::board);
        all.push_back({tr("This &Screen of the Gallery"), "gallery",
                       model.isSampling() ? fixedPicture(samplesPicture(problem(), boards))
                                          : gallery(screen.front().position, screen.size())});
        if (!model.isSampling())
            all.push_back({tr("The &Whole Gallery"), "whole-gallery", gallery(1, std::nullopt)});
    }
    if (view().heatMap && summary.heatMap())
        all.push_back(
            {tr("&Heat Map"), "heat-map", fixedPicture(heatPicture(*summary.heatMap(), problem()))});
    return all;
}

} // namespace queenscope
