# Writes a man page whose commands and options are those that a program's --help gives:
# cmake -DPROGRAM=... -DTEMPLATE=... -DOUTPUT=... -Dversion=... -Drelease_date=... -P Manual.cmake
cmake_minimum_required(VERSION 3.25)
execute_process(COMMAND ${PROGRAM} --help OUTPUT_VARIABLE usage COMMAND_ERROR_IS_FATAL ANY)

macro(rewrite from to)
    string(REGEX REPLACE "${from}" "${to}" usage "${usage}")
endmacro()

string(REPLACE "usage: " ".SH SYNOPSIS\n  " usage "${usage}")
rewrite("\n\n" "\n.SH OPTIONS\n")
rewrite("\n                    +" " ")                          # a meaning that runs on
rewrite("\n([A-Z][^\n]*): (--[^\n]*)" "\n\\\\1:\n  \\\\2")      # a heading with its options
rewrite("\n([A-Z][^\n]*):\n" "\n.SS \\\\1\n")
rewrite("\n +([^ \n]+( [^ \n]+)*) *" "\n.TP\n.B \\\\1\n")       # a term, and what it means
rewrite("\n\n" "\n")
string(REPLACE "-" "\\-" usage "${usage}")
string(STRIP "${usage}" usage)
configure_file(${TEMPLATE} ${OUTPUT} @ONLY)
