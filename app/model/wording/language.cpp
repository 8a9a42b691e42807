#include "app/model/wording/language.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>
#include <QTranslator>

namespace queenscope {
namespace {

class EnglishPlurals : public QTranslator {
public:
    using QTranslator::QTranslator;
    [[nodiscard]] bool isEmpty() const override { return false; }
    QString translate(const char* /*context*/, const char* source, const char* /*note*/, int n) const override
    {
        static const QRegularExpression forms(R"(\((?:(s)|([^(|)]*)\|([^(|)]*))\))");
        return n < 0 ? QString() : QString::fromUtf8(source).replace(forms, n == 1 ? R"(\2)" : R"(\1\3)");
    }
};

} // namespace

void speakEnglish()
{
    QLocale::setDefault({QLocale::English, QLocale::UnitedStates});
    if (auto* application = QCoreApplication::instance())
        QCoreApplication::installTranslator(new EnglishPlurals(application));
}

} // namespace queenscope
