#include "core/browse/stream.h"

#include "core/base/fork_join.h"
#include "core/seek/subtree.h"

#include <algorithm>

namespace queenscope {

std::vector<std::vector<Columns>> SolutionStream::next()
{
    std::vector<Path> pieces;
    while (pieces.size() < m_pieces) {
        if (const auto square = m_cursor.nextChild()) {
            if (Path child = m_cursor.path().child(*square); seemsWithin(child, pieceEffort)) {
                pieces.push_back(std::move(child));
                m_cursor.skipChild(*square, {});
                continue;
            }
        }
        if (!m_cursor.forward())
            break;
        if (m_cursor.kind() == EventKind::Solution)
            pieces.push_back(m_cursor.path());
    }
    m_pieces = std::min(2 * m_pieces, 32 * static_cast<std::size_t>(workerCount()));

    std::vector<std::vector<Columns>> runs(pieces.size());
    forkJoin(pieces.size(), [&](std::size_t i) { collectSolutions(pieces[i], runs[i]); });
    return runs;
}

} // namespace queenscope
