#include "app/base/wording/language.h"
#include "app/paint/theme.h"
#include "app/widgets/look/styling.h"
#include "tests/support/suite.h"

#include <QApplication>

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    queenscope::speakEnglish();
    queenscope::addBundledFonts();
    queenscope::installStyle();
    return queenscope::test::runSuites(QApplication::arguments());
}
