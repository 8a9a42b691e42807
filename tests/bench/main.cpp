#include "app/base/wording/language.h"
#include "app/options/system.h"
#include "app/widgets/look/styling.h"
#include "tests/bench/measure.h"

#include <QApplication>
#include <QProcess>

#include <iostream>

int main(int argc, char** argv)
{
    using namespace queenscope::bench;

    const QApplication application(argc, argv);
    queenscope::speakEnglish();
    queenscope::installStyle();
    queenscope::keepReturningFreedMemory();
    const std::vector<std::pair<QString, void (*)()>> benchmarks{{"walk", benchWalking},
                                                                 {"seek", benchSeeking},
                                                                 {"list", benchListing},
                                                                 {"count", benchCounting},
                                                                 {"repaint", benchRepainting},
                                                                 {"motion", benchMotion},
                                                                 {"timeline", benchTimeline},
                                                                 {"gallery", benchGallery},
                                                                 {"read", benchReading},
                                                                 {"follow", benchFollowing},
                                                                 {"local", benchLocalSearch},
                                                                 {"look-ahead", benchLookingAhead},
                                                                 {"first-screen", benchFirstScreens},
                                                                 {"monkey", benchMonkey}};

    // Each runs in a process of its own, so that none inherits another's memory.
    QStringList wanted = QApplication::arguments().mid(1);
    if (wanted.size() != 1) {
        for (const auto& [name, run] : wanted.isEmpty() ? benchmarks : decltype(benchmarks)())
            wanted << name;
        int worst = 0;
        for (const QString& name : wanted)
            worst = std::max(worst, std::abs(QProcess::execute(QApplication::applicationFilePath(), {name})));
        return worst;
    }
    for (const auto& [name, run] : benchmarks) {
        if (name == wanted.front()) {
            std::cout << "== " << name.toStdString() << std::endl;
            run();
            return allTargetsMet() ? 0 : 1;
        }
    }
    std::cerr << "no benchmark is named " << wanted.front().toStdString() << '\n';
    return 2;
}
