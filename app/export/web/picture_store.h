#pragma once

#include "app/paint/code_scene.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonObject>

namespace queenscope {

/// The pictures of a web page, in both themes. Each piece of markup is kept once, and a picture is a list of
/// their numbers.
class PictureStore {
public:
    // These return the picture's number.
    int add(const std::function<void(const Painter&)>& paint, Numbering numbering, qreal smallestType = 0);
    /// As lines of HTML.
    int add(const Listing& listing);

    /// `shapes` and `pictures`.
    [[nodiscard]] QJsonObject toJson() const;
    /// The rules that colour them.
    [[nodiscard]] QString styleSheet(bool dark) const;

private:
    /// Each different value has a number.
    template <typename Value>
    struct Table {
        QList<Value> values;
        QHash<Value, int> numbers;

        int numberOf(const Value& value)
        {
            if (!numbers.contains(value)) {
                numbers.insert(value, static_cast<int>(values.size()));
                values << value;
            }
            return numbers.value(value);
        }
    };

    /// The class with these declarations in the light theme and in the dark.
    QString classOf(const QString& light, const QString& dark);
    QString markupOfLine(const QString& line, bool isCode);

    Table<QString> m_shapes;
    Table<QList<int>> m_pictures;
    Table<std::pair<QString, QString>> m_classes;
};

} // namespace queenscope
