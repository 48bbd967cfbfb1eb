pkg_check_modules(xlsxwriter REQUIRED IMPORTED_TARGET xlsxwriter)
target_link_libraries(steelyard_analysis PRIVATE PkgConfig::xlsxwriter)
target_sources(steelyard_analysis PRIVATE cell_text.cpp cells.cpp columns.cpp export.cpp id_header.cpp import.cpp json_schema.cpp
                                          pack_json.cpp section_sheet.cpp sheet.cpp workbook.cpp)
