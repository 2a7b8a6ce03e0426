unknot_layer(unknot_ui . PUBLIC unknot_core Qt6::Widgets PRIVATE Qt6::Charts Qt6::DBus Qt6::Svg)
set_target_properties(unknot_ui PROPERTIES AUTOMOC ON)
target_precompile_headers(unknot_ui PRIVATE ${UNKNOT_COMMON_HEADERS}
    <QApplication> <QBoxLayout> <QComboBox> <QGraphicsView> <QLabel> <QLineEdit> <QMenu> <QPushButton> <QTreeWidget>)
qt_add_resources(unknot_ui icon BASE ${PROJECT_SOURCE_DIR}/resources PREFIX / FILES ${PROJECT_SOURCE_DIR}/resources/unknot.png)

file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md ${PROJECT_SOURCE_DIR}/docs/images/*.png)
qt_add_resources(unknot_ui manual BASE ${PROJECT_SOURCE_DIR} PREFIX /manual FILES ${PROJECT_SOURCE_DIR}/README.md ${manual})
