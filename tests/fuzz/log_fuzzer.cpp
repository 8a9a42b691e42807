#include "core/base/input_error.h"
#include "core/follow/log.h"
#include "core/follow/panels.h"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size)
{
    using namespace queenscope;
    const std::u16string text(bytes, bytes + size);
    if (isLog(text) && outputAround(text).size() > text.size() + 1)
        std::abort();
    try {
        const Recording recording = readLog(text, size % 3 == 0 ? std::optional(4) : std::nullopt);
        // Looking for lost solutions on a large board would take all the time.
        if (recording.size > 8)
            return 0;
        const Review review = reviewRun(recording, {});
        if (review.bug && review.bug->lost && !areAtPeace(review.bug->lost->queens(), recording.size))
            std::abort();
        for (int step = 0; step <= recording.lastStep(); ++step) {
            const Snapshot snapshot = snapshotOf(recording, review.survey, step);
            if (snapshot.event.kind == EventKind::Solution && !areAtPeace(snapshot.queens, recording.size))
                std::abort();
            treeOf(recording, review.survey, step);
        }
        timelineOf(recording, review.survey, {0, static_cast<Count>(recording.lastStep())}, 100);
    } catch (const InputError&) {
    }
    return 0;
}
