#include "app/model/turn.h"

#include <condition_variable>
#include <deque>
#include <mutex>

namespace queenscope {

namespace {

struct TurnQueue {
    std::mutex mutex;
    std::condition_variable_any moved;
    std::deque<const Turn*> turns;
};

TurnQueue& turnQueue()
{
    static TurnQueue queue;
    return queue;
}

} // namespace

Turn::Turn(const std::stop_token& stop)
{
    TurnQueue& queue = turnQueue();
    std::unique_lock lock(queue.mutex);
    queue.turns.push_back(this);
    queue.moved.wait(lock, stop, [&] { return queue.turns.front() == this; });
}

Turn::~Turn()
{
    TurnQueue& queue = turnQueue();
    const std::scoped_lock lock(queue.mutex);
    std::erase(queue.turns, this);
    queue.moved.notify_all();
}

} // namespace queenscope
