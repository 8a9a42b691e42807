#include "app/widgets/accessibility/accessible_canvas.h"

#include "app/widgets/cards/canvas.h"

#include <QAccessibleWidget>

#include <map>

namespace queenscope {
namespace {

/// A square, a line or a node. It keeps only its number, so it may outlive what it stood for.
class AccessiblePart : public QAccessibleInterface, public QAccessibleTableCellInterface {
public:
    AccessiblePart(Canvas& canvas, int index) : m_canvas(canvas), m_index(index), m_told(name()) {}

    [[nodiscard]] int index() const { return m_index; }
    /// Whether its name is another than when this was last called.
    bool takeChange() { return std::exchange(m_told, name()) != name(); }

    [[nodiscard]] bool isValid() const override { return true; }
    [[nodiscard]] QObject* object() const override { return nullptr; }
    [[nodiscard]] QWindow* window() const override { return parent()->window(); }
    [[nodiscard]] QAccessibleInterface* parent() const override
    {
        return QAccessible::queryAccessibleInterface(&m_canvas);
    }
    [[nodiscard]] QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    [[nodiscard]] QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override { return nullptr; }
    [[nodiscard]] int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }
    [[nodiscard]] QString text(QAccessible::Text kind) const override
    {
        return kind == QAccessible::Name ? name() : QString();
    }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

    [[nodiscard]] QRect rect() const override
    {
        const SceneReading reading = m_canvas.reading();
        const QRectF place =
            reading.placeOf && m_index < reading.parts() ? reading.placeOf(m_index) : m_canvas.box();
        return {m_canvas.mapToGlobal(m_canvas.toWidget(place.topLeft())),
                m_canvas.mapToGlobal(m_canvas.toWidget(place.bottomRight()))};
    }
    [[nodiscard]] QAccessible::Role role() const override
    {
        const QAccessible::Role whole = m_canvas.reading().role;
        return whole == QAccessible::Table  ? QAccessible::Cell
               : whole == QAccessible::Tree ? QAccessible::TreeItem
                                            : QAccessible::ListItem;
    }
    [[nodiscard]] QAccessible::State state() const override
    {
        QAccessible::State state;
        state.focusable = true;
        state.focused = m_canvas.hasFocus() && m_canvas.partBeingRead() == m_index;
        state.selected = isSelected();
        state.invisible = !m_canvas.isVisible();
        return state;
    }
    void* interface_cast(QAccessible::InterfaceType type) override
    {
        return type == QAccessible::TableCellInterface && role() == QAccessible::Cell
                   ? static_cast<QAccessibleTableCellInterface*>(this)
                   : nullptr;
    }

    [[nodiscard]] bool isSelected() const override
    {
        return m_canvas.reading().chosen == static_cast<Count>(m_index);
    }
    [[nodiscard]] QList<QAccessibleInterface*> columnHeaderCells() const override { return {}; }
    [[nodiscard]] QList<QAccessibleInterface*> rowHeaderCells() const override { return {}; }
    [[nodiscard]] int columnIndex() const override { return m_index % m_canvas.reading().columns; }
    [[nodiscard]] int rowIndex() const override { return m_index / m_canvas.reading().columns; }
    [[nodiscard]] int columnExtent() const override { return 1; }
    [[nodiscard]] int rowExtent() const override { return 1; }
    [[nodiscard]] QAccessibleInterface* table() const override { return parent(); }

private:
    [[nodiscard]] QString name() const
    {
        const SceneReading reading = m_canvas.reading();
        return m_index < reading.parts() ? reading.nameOf(m_index) : QString();
    }

    Canvas& m_canvas;
    int m_index;
    QString m_told;
};

/// Its children are its parts, and then the controls that lie on it.
class AccessibleCanvas : public QAccessibleWidget,
                         public QAccessibleTableInterface,
                         public QAccessibleValueInterface {
public:
    explicit AccessibleCanvas(Canvas* canvas) : QAccessibleWidget(canvas), m_canvas(*canvas) {}
    ~AccessibleCanvas() override
    {
        for (const auto& [index, id] : m_parts)
            QAccessible::deleteAccessibleInterface(id);
    }
    Q_DISABLE_COPY_MOVE(AccessibleCanvas)

    void tellOfChanges()
    {
        for (const auto& [index, id] : m_parts) {
            if (auto* part = dynamic_cast<AccessiblePart*>(QAccessible::accessibleInterface(id));
                part->takeChange()) {
                QAccessibleEvent event(part, QAccessible::NameChanged);
                QAccessible::updateAccessibility(&event);
            }
        }
        if (role() == QAccessible::Slider && std::exchange(m_toldValue, currentValue()) != currentValue()) {
            QAccessibleValueChangeEvent event(&m_canvas, m_toldValue);
            QAccessible::updateAccessibility(&event);
        }
    }

    [[nodiscard]] QAccessible::Role role() const override
    {
        return m_canvas.accessibleName().isEmpty() ? QAccessible::Client : m_canvas.reading().role;
    }
    [[nodiscard]] QString text(QAccessible::Text kind) const override
    {
        if (kind == QAccessible::Value)
            return m_canvas.accessibleDescription();
        // A reader would repeat a board's after each step, on top of the sentence.
        return kind == QAccessible::Description && role() == QAccessible::Table
                   ? QString()
                   : QAccessibleWidget::text(kind);
    }
    [[nodiscard]] int childCount() const override { return parts() + QAccessibleWidget::childCount(); }
    [[nodiscard]] QAccessibleInterface* child(int index) const override
    {
        if (index < 0 || index >= parts())
            return QAccessibleWidget::child(index - parts());
        if (!m_parts.contains(index))
            m_parts[index] = QAccessible::registerAccessibleInterface(new AccessiblePart(m_canvas, index));
        return QAccessible::accessibleInterface(m_parts[index]);
    }
    int indexOfChild(const QAccessibleInterface* child) const override
    {
        if (const auto* part = dynamic_cast<const AccessiblePart*>(child))
            return part->index();
        const int control = QAccessibleWidget::indexOfChild(child);
        return control < 0 ? control : parts() + control;
    }
    [[nodiscard]] QAccessibleInterface* focusChild() const override
    {
        const auto part = m_canvas.hasFocus() ? m_canvas.partBeingRead() : std::nullopt;
        return part && *part < parts() ? child(*part) : QAccessibleWidget::focusChild();
    }
    void* interface_cast(QAccessible::InterfaceType type) override
    {
        if (type == QAccessible::TableInterface && role() == QAccessible::Table)
            return static_cast<QAccessibleTableInterface*>(this);
        if (type == QAccessible::ValueInterface && role() == QAccessible::Slider)
            return static_cast<QAccessibleValueInterface*>(this);
        return QAccessibleWidget::interface_cast(type);
    }

    [[nodiscard]] QVariant currentValue() const override
    {
        return static_cast<double>(m_canvas.reading().chosen.value_or(0));
    }
    [[nodiscard]] QVariant maximumValue() const override
    {
        return static_cast<double>(m_canvas.reading().count);
    }
    [[nodiscard]] QVariant minimumValue() const override { return 0.0; }
    [[nodiscard]] QVariant minimumStepSize() const override { return 1.0; }
    void setCurrentValue(const QVariant& value) override
    {
        if (const SceneReading reading = m_canvas.reading(); value.toDouble() >= 0)
            reading.slideTo(value.toDouble() < static_cast<double>(reading.count) ? value.toULongLong()
                                                                                  : reading.count);
    }

    [[nodiscard]] int columnCount() const override { return m_canvas.reading().columns; }
    [[nodiscard]] int rowCount() const override { return parts() / columnCount(); }
    [[nodiscard]] QAccessibleInterface* cellAt(int row, int column) const override
    {
        return row >= 0 && row < rowCount() && column >= 0 && column < columnCount()
                   ? child(row * columnCount() + column)
                   : nullptr;
    }
    // A square's own name has its row and column, and none can be selected.
    [[nodiscard]] QAccessibleInterface* caption() const override { return nullptr; }
    [[nodiscard]] QAccessibleInterface* summary() const override { return nullptr; }
    [[nodiscard]] QString columnDescription(int /*column*/) const override { return {}; }
    [[nodiscard]] QString rowDescription(int /*row*/) const override { return {}; }
    [[nodiscard]] int selectedCellCount() const override { return 0; }
    [[nodiscard]] int selectedColumnCount() const override { return 0; }
    [[nodiscard]] int selectedRowCount() const override { return 0; }
    [[nodiscard]] QList<QAccessibleInterface*> selectedCells() const override { return {}; }
    [[nodiscard]] QList<int> selectedColumns() const override { return {}; }
    [[nodiscard]] QList<int> selectedRows() const override { return {}; }
    [[nodiscard]] bool isColumnSelected(int /*column*/) const override { return false; }
    [[nodiscard]] bool isRowSelected(int /*row*/) const override { return false; }
    bool selectRow(int /*row*/) override { return false; }
    bool selectColumn(int /*column*/) override { return false; }
    bool unselectRow(int /*row*/) override { return false; }
    bool unselectColumn(int /*column*/) override { return false; }
    void modelChange(QAccessibleTableModelChangeEvent* /*event*/) override {}

private:
    [[nodiscard]] int parts() const { return m_canvas.reading().parts(); }

    Canvas& m_canvas;
    /// Those that have been asked for. Qt's cache owns them.
    mutable std::map<int, QAccessible::Id> m_parts;
    QVariant m_toldValue;
};

AccessibleCanvas* listenedTo(Canvas& canvas)
{
    return QAccessible::isActive()
               ? dynamic_cast<AccessibleCanvas*>(QAccessible::queryAccessibleInterface(&canvas))
               : nullptr;
}

} // namespace

void installAccessibleCanvas()
{
    QAccessible::installFactory([](const QString& /*className*/, QObject* object) -> QAccessibleInterface* {
        auto* canvas = qobject_cast<Canvas*>(object);
        return canvas != nullptr ? new AccessibleCanvas(canvas) : nullptr;
    });
}

void tellOfChanges(Canvas& canvas)
{
    if (AccessibleCanvas* accessible = listenedTo(canvas))
        accessible->tellOfChanges();
}

void tellOfFocus(Canvas& canvas, int part)
{
    if (const AccessibleCanvas* accessible = listenedTo(canvas); accessible != nullptr && canvas.hasFocus()) {
        tellOfChanges(canvas);
        QAccessibleEvent event(accessible->child(part), QAccessible::Focus);
        QAccessible::updateAccessibility(&event);
    }
}

} // namespace queenscope
