# cmake -DPROGRAMS=folder -DOUTPUT=folder -DVERSION=... -P ManPages.cmake writes a man page for each program and each
# command, from what its --help prints.
cmake_minimum_required(VERSION 3.25)

# The editor would otherwise want a display, and speak the language of whoever builds.
set(ENV{QT_QPA_PLATFORM} offscreen)
set(ENV{XDG_CONFIG_HOME} ${OUTPUT}/no-settings)
set(ENV{LC_ALL} C.UTF-8)
unset(ENV{LANGUAGE})
# Leaks are for the tests to find, and must not stop a build.
set(ENV{ASAN_OPTIONS} detect_leaks=0)
string(TIMESTAMP date %Y-%m-%d UTC)

function(read_help result program)
    execute_process(COMMAND ${PROGRAMS}/${program} ${ARGN} --help OUTPUT_VARIABLE help ERROR_QUIET
                    COMMAND_ERROR_IS_FATAL ANY)
    string(REPLACE "${PROGRAMS}/" "" help "${help}")
    set(${result} "${help}" PARENT_SCOPE)
endfunction()

function(write_page name help others)
    string(REPLACE "\\" "\\e" text "\n${help}\n")
    string(REPLACE "-" "\\-" text "${text}")
    string(REPLACE "'" "\\(aq" text "${text}")
    string(REGEX REPLACE "`([^`\n]+)`" "\\\\fB\\1\\\\fR" text "${text}")

    string(REGEX MATCH "\nUsage: ([^\n]+)" usage_line "${text}")
    set(usage "${CMAKE_MATCH_1}")
    string(REPLACE "${usage_line}" "" text "${text}")
    string(REGEX MATCH "^\n+([^\n]*[^\n.])\\.?(\n.*)" ignored "${text}")
    set(summary "${CMAKE_MATCH_1}")
    set(text "${CMAKE_MATCH_2}")

    # A term stands apart from its meaning by two spaces or a new line, and a meaning may go on over lines.
    string(REGEX REPLACE "\n    +" "  " text "${text}")
    string(REGEX REPLACE "\n  (([^ \n]+ )*[^ \n]+)  +([^\n]*)" "\n.TP\n\\\\fB\\1\\\\fR\n\\\\&\\3" text "${text}")
    string(REGEX REPLACE "\n  ([^\n]+)" "\n.IP \"\" 4\n\\\\fB\\1\\\\fR" text "${text}")
    string(REPLACE ".\nTo try it:" ".\n\nExample:" text "${text}")
    string(REPLACE "\nPositionals:" "\nArguments:" text "${text}")
    foreach(heading Arguments Commands Example Options)
        string(TOUPPER ${heading} title)
        string(REGEX REPLACE "\n+${heading}:\n" "\n.SH ${title}\n" text "${text}")
    endforeach()
    string(REGEX REPLACE "\n+$" "" text "${text}")
    string(REGEX REPLACE "\n\n+" "\n.PP\n" text "${text}")

    list(REMOVE_ITEM others ${name})
    list(TRANSFORM others REPLACE "(.+)" "\\\\%\\\\fB\\1\\\\fR(1)")
    list(JOIN others ",\n" others)
    string(REPLACE "-" "\\-" others "${others}")
    string(TOUPPER ${name} title)
    file(WRITE ${OUTPUT}/${name}.1 ".TH ${title} 1 ${date} \"Steelyard ${VERSION}\" \"Steelyard Manual\"
.ad l
.nh
.SH NAME
${name} \\- ${summary}
.SH SYNOPSIS
${usage}${text}
.SH SEE ALSO
${others}
.PP
The manual begins at \\fIshare/doc/steelyard/README.md\\fR, under the installation's prefix, such as \\fI/usr\\fR.
")
endfunction()

file(REMOVE_RECURSE ${OUTPUT})
set(programs steelyard steelyard-editor pbrain-steelyard)
foreach(program IN ITEMS steelyard-editor pbrain-steelyard)
    read_help(help ${program})
    write_page(${program} "${help}" "${programs}")
endforeach()

read_help(overview steelyard)
string(REGEX MATCH "\nCommands:(\n  [^\n]+)+" commands "${overview}")
string(REGEX MATCHALL "\n  [a-z-]+" commands "${commands}")
list(TRANSFORM commands STRIP)
foreach(command IN LISTS commands)
    read_help(help steelyard ${command})
    write_page(steelyard-${command} "${help}" steelyard)
endforeach()
list(TRANSFORM commands PREPEND steelyard-)
write_page(steelyard "${overview}" "${programs};${commands}")
