#include "app/cli/commands.h"
#include "app/cli/progress.h"
#include "app/options/search_options.h"
#include "app/pages/solutions/solution_cards.h"
#include "app/pages/watch/watch_cards.h"
#include "app/pages/watch/watch_figures.h"

namespace queenscope {
namespace {

enum class Subject : std::uint8_t { Board, Tree, Family, Gallery };
constexpr auto allSubjects = allUpTo<Subject::Gallery>();

std::string_view name(Subject subject)
{
    return pick(subject, "board", "tree", "family", "gallery");
}

class Rendering {
public:
    Rendering(const Arguments& arguments, Progress progress)
        : m_arguments(arguments), m_search(searchFrom(arguments)),
          m_subject(arguments.choice("--view", allSubjects).value_or(Subject::Board)),
          m_step(arguments.number("--step", 0, Cursor::lastStep)),
          m_solution(arguments.number("--solution", 1)), m_progress(std::move(progress))
    {
        if (m_step && m_solution)
            throw Refusal("give --step or --solution, not both");
        if (m_subject == Subject::Gallery ? m_step.has_value()
                                          : arguments.has("--limit") || arguments.has("--unique"))
            throw Refusal(
                "a gallery takes --solution, --limit and --unique, and the other views --step or --solution");
        if (isSampled() && (m_step || m_solution || m_subject == Subject::Tree || arguments.has("--to")))
            throw Refusal(
                "--at-random has no number or step, so it draws only a still board, a family or a gallery");
        refuseIdleOptions();
        m_search.by = arguments.choice("--by", allAxes).value_or(Axis::Row);
        m_numbering.byColumns = m_search.by == Axis::Column;
        m_view.shading = false;
        m_view.treeStyle = arguments.choice("--tree", allTreeStyles).value_or(TreeStyle::Path);
        m_view.pace.speed = 1;
        m_view.rays = !arguments.has("--no-rays");
        m_view.numbers = !arguments.has("--no-numbers");
        m_view.showFacts = false;
    }

    QByteArray encode(PictureFormat format)
    {
        if (m_arguments.has("--width") && format != PictureFormat::Png && format != PictureFormat::Gif)
            throw Refusal("--width is for a PNG or a GIF; an SVG or a PDF has no pixels");
        ExportStyle style{m_arguments.has("--dark"), {}, m_numbering};
        if (const auto width = m_arguments.number("--width", 16, 32'000))
            style.width = static_cast<int>(*width);
        const auto to = m_arguments.number("--to", 0, Cursor::lastStep);
        if (!to)
            return encodePicture(picture(), format, style);
        if (format != PictureFormat::Gif || m_subject == Subject::Family || m_subject == Subject::Gallery)
            throw Refusal("--to makes an animation of the board or the tree, so it needs a .gif file and "
                          "one of those views");
        const Cursor first = m_solution ? cursor() : Cursor(m_search.inOwnFrame());
        return encodeFilm({first, m_table, m_view, m_subject == Subject::Tree},
                          {m_step.value_or(first.step()), *to}, style, m_progress);
    }

private:
    [[nodiscard]] bool isSampled() const { return m_arguments.has("--at-random"); }

    void refuseIdleOptions() const
    {
        const auto refuse = [this](std::initializer_list<const char*> options, const char* reason) {
            for (const std::string option : options) {
                if (m_arguments.has(option))
                    throw Refusal(option + reason);
            }
        };
        const bool isStep = m_step || m_arguments.has("--to") || m_subject == Subject::Tree ||
                            (m_subject == Subject::Board && !m_solution && !isSampled());
        if (!isSampled())
            refuse({"--seed"}, " is for --at-random");
        if (m_subject != Subject::Tree)
            refuse({"--tree"}, " is for --view tree");
        if (!isStep)
            refuse({"--strategy", "--order", "--by"},
                   " is for a step of a search; solutions are drawn in dictionary order or at random");
        if (!isStep || m_subject != Subject::Board)
            refuse({"--no-rays"}, " is for the board at a step, since nothing else has rays");
        // An animation's sentences name the diagonals by their numbers.
        if ((!isStep || m_subject != Subject::Board) && !m_arguments.has("--to"))
            refuse({"--no-numbers"},
                   " is for the board at a step, since nothing else has the diagonals' numbers");
    }

    [[nodiscard]] std::vector<Board> samples(Count most) const
    {
        auto boards = sampleSolutions(m_search.problem, {m_arguments.has("--unique"), {}}, most, m_progress,
                                      m_arguments.number("--seed", 0).value_or(1));
        if (boards.empty())
            throw Refusal("there is no solution to draw");
        return boards;
    }

    [[nodiscard]] Board solution() const
    {
        if (isSampled())
            return samples(1).front();
        TotalsTable index;
        const Count number = m_solution.value_or(1);
        const auto found =
            reach(browsingCursor(m_search.problem, {}), Goal::solution(number), index, m_progress);
        if (!found)
            throw Refusal("there is no solution " + std::to_string(number) + ": this problem has " +
                          std::to_string(index.totals().solutions));
        return found->board();
    }

    Cursor cursor()
    {
        const Cursor start(m_search.inOwnFrame());
        if (!m_solution)
            return requireStep(reachStep(start, m_step.value_or(0), m_table, m_progress), m_step.value_or(0),
                               "--step %1 is past the end: this search has %2 steps");
        const auto goal = Goal::finding(image(solution(), m_search.frame()), start.path());
        const auto found = goal ? reach(start, *goal, m_table, m_progress) : std::nullopt;
        if (!found)
            throw Refusal(std::string(name(m_search.strategy)) + " never reaches solution " +
                          std::to_string(*m_solution) + "; use --strategy backtracking");
        return *found;
    }

    Picture picture()
    {
        switch (m_subject) {
        case Subject::Board: break;
        case Subject::Tree: {
            const Cursor at = cursor();
            return treePicture(at, m_view, m_numbering, m_table, m_progress);
        }
        case Subject::Family:
            return familyPicture(m_step ? image(cursor().board(), m_search.frame()) : solution());
        case Subject::Gallery:
            if (isSampled())
                return samplesPicture(
                    m_search.problem,
                    samples(m_arguments.number("--limit", 1, mostGalleryBoards).value_or(12)));
            return galleryPicture({m_search.problem,
                                   {m_arguments.has("--unique"), {}},
                                   m_solution.value_or(1),
                                   m_arguments.number("--limit", 1),
                                   {}},
                                  m_progress);
        }
        return m_solution || isSampled() ? solutionPicture(m_search.problem, solution())
                                         : boardPicture(snapshotOf(cursor()), boardOptionsOf(m_view));
    }

    const Arguments& m_arguments;
    Search m_search;
    Subject m_subject;
    std::optional<Count> m_step;
    std::optional<Count> m_solution;
    Progress m_progress;
    WatchView m_view{.shading = false};
    Numbering m_numbering;
    TotalsTable m_table;
};

ExitCode runRender(const Arguments& arguments)
{
    ProgressLine line(arguments.has("--step") ? "the wait is in proportion to --step"
                                              : "--at-random draws solutions found at random, at once");
    Rendering rendering(arguments, line.progressOf("Drawing"));
    const QString path = outputPath(arguments, "--output");
    const PictureFormat format = formatOfFile(path);
    const auto application = startPainting();
    try {
        writeOutput(path, rendering.encode(format));
    } catch (const TooLarge& error) {
        const std::array narrowing{"--tree path or an earlier --step", "--limit or --unique",
                                   "--step and --to", "--width"};
        throw Refusal(causeOf(error) + "; narrow it with " +
                      narrowing.at(static_cast<std::size_t>(error.part)));
    }
    return ExitCode::Done;
}

} // namespace

Command renderCommand()
{
    return {"render", "Draw a board, a tree, a family or a gallery, or animate a range of steps",
            searchOptions({
                {"--output", "FILE", "A .png, .svg, .pdf or .gif file", Option::Kind::Value, 'o'},
                {"--view", "VIEW", "board (default), tree, family or gallery"},
                {"--step", "K", "The step to draw (default: 0)"},
                {"--solution", "K",
                 "The solution to draw, or the gallery's first, by its number in dictionary order"},
                {"--to", "K", "The last step of an animation"},
                {"--by", "LINES", "The search fills rows (default) or columns"},
                {"--tree", "STYLE", "path (default), whole or boards"},
                {"--limit", "M", "At most M boards in a gallery"},
                {"--unique", "", "A gallery of the first of each family", Option::Kind::Flag},
                {"--at-random", "", "Draw solutions found at random, which is quick at any N",
                 Option::Kind::Flag},
                {"--seed", "S", "The seed of --at-random (default: 1)"},
                {"--width", "PIXELS", "The width of a PNG or GIF"},
                {"--no-rays", "", "Leave out the queens' rays", Option::Kind::Flag},
                {"--no-numbers", "", "Leave out the diagonals' numbers", Option::Kind::Flag},
                {"--dark", "", "In the dark theme", Option::Kind::Flag},
            }),
            runRender};
}

} // namespace queenscope
