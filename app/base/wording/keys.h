#pragma once

#include <QKeyCombination>
#include <QString>

// Keys as this system names them: `Ctrl+Z`, or `⌘Z` on a Mac. No text for the window spells one out.
namespace queenscope {

QString keyName(QKeyCombination key);
/// `Stop (Esc)`
QString withKey(const QString& text, QKeyCombination key);
/// `Strategy (Alt+1 to Alt+9)`
QString withDigitKeys(const QString& text, Qt::Modifiers modifiers, int count);
/// For the manual, which writes keys with their modifiers as Windows and Linux do.
QString withNativeKeys(const QString& text);

} // namespace queenscope
