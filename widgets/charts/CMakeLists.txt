find_package(QCustomPlotQt6 REQUIRED)

add_library(steelyard_charts STATIC article_export.cpp chart_colors.cpp chart_export.cpp chart_plot.cpp
    chart_widget.cpp)
target_link_libraries(steelyard_charts PUBLIC Steelyard::analysis Qt6::Widgets
                                       PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport Qt6::Svg)
