#include "tests/bench/measure.h"

#include <QApplication>

#include <iostream>

int main(int argc, char** argv)
{
    using namespace queenscope::bench;
    const QApplication application(argc, argv);
    QApplication::setStyle("Fusion");
    const std::vector<std::pair<QString, void (*)()>> benchmarks{{"walk", benchWalking},
                                                                 {"timeline", benchTimeline},
                                                                 {"seek", benchSeeking},
                                                                 {"repaint", benchRepainting}};

    const QStringList wanted = QApplication::arguments().mid(1);
    qsizetype ran = 0;
    for (const auto& [name, run] : benchmarks) {
        if (wanted.isEmpty() || wanted.contains(name)) {
            std::cout << "== " << name.toStdString() << std::endl;
            run();
            ++ran;
        }
    }
    if (ran < wanted.size()) {
        std::cerr << "not every name given is that of a benchmark\n";
        return 2;
    }
    return allTargetsMet() ? 0 : 1;
}
