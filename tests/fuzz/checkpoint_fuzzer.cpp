#include "core/base/checksum.h"
#include "core/base/input_error.h"
#include "core/count/count_plan.h"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size)
{
    using namespace queenscope;
    static const CountPlan plan({Problem(16), Method::Fast, true, {}});
    const std::string text(bytes, bytes + size);
    // No mutation gets past the checksum by luck, so each input is also tried with a right one.
    const std::string body = text.substr(0, text.rfind("checksum "));
    Checksum sum;
    for (const char byte : body)
        sum.add(static_cast<std::uint8_t>(byte));
    for (const std::string& stored : {text, body + "checksum " + std::to_string(sum.value()) + '\n'}) {
        try {
            const CountState state = readCheckpoint(stored, plan);
            if (state.tasksDone > plan.tasks().size() ||
                readCheckpoint(checkpointText(plan, state), plan) != state)
                std::abort();
        } catch (const InputError&) {
        }
    }
    return 0;
}
