# cmake/Libraries.cmake finds these, for the build and for an installation alike.
target_link_libraries(steelyard_analysis PRIVATE Steelyard::xlsxwriter Steelyard::zip pugixml::pugixml)
target_sources(steelyard_analysis PRIVATE
    cell_text.cpp cells.cpp columns.cpp export.cpp id_header.cpp import.cpp json_schema.cpp pack_json.cpp
    record_yaml.cpp row_meaning.cpp row_splitter.cpp section_sheet.cpp sheet.cpp suggestions.cpp workbook.cpp
    workbook_reader.cpp)
