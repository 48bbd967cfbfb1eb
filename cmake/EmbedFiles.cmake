# cmake -DFOLDER=... -DOUTPUT=... -P EmbedFiles.cmake writes templateFiles() with the files under FOLDER.
file(GLOB_RECURSE names RELATIVE ${FOLDER} ${FOLDER}/*.yaml ${FOLDER}/*.lua)
foreach(name IN LISTS names)
    string(MAKE_C_IDENTIFIER ${name} array)
    file(READ ${FOLDER}/${name} hex HEX)
    # Lists of characters, because MSVC limits the length of a string literal.
    string(REGEX REPLACE "(..)" "'\\\\x\\1'," characters "${hex}")
    string(REPLACE "'\\x0a'," "'\\n',\n" characters "${characters}")
    string(APPEND arrays "static constexpr char ${array}[] = {\n${characters}0};\n")
    string(APPEND files "        TemplateFile{\"${name}\", {${array}, sizeof(${array}) - 1}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"core/analysis/templates.h\"

#include <array>

${arrays}
std::span<const steelyard::TemplateFile> steelyard::templateFiles() {
    static constexpr std::array files{
${files}    };
    return files;
}
")
