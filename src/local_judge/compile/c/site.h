/* Read before each source, so that any compiler takes what the sites' older gcc takes. */
#ifdef __clang__
#pragma GCC diagnostic ignored "-Wunknown-warning-option"
#pragma GCC diagnostic ignored "-Wc++11-narrowing"
#pragma GCC diagnostic ignored "-Wregister"
#pragma GCC diagnostic ignored "-Wreserved-user-defined-literal"
#pragma GCC diagnostic error "-Wgcc-compat"
#pragma GCC diagnostic error "-Wunicode-whitespace"
#endif

#if !defined __cplusplus && (defined __clang__ || __GNUC__ >= 14)
#pragma GCC diagnostic ignored "-Wimplicit-int"
#pragma GCC diagnostic ignored "-Wimplicit-function-declaration"
#pragma GCC diagnostic ignored "-Wdeclaration-missing-parameter-type"
#pragma GCC diagnostic ignored "-Wreturn-mismatch"
#pragma GCC diagnostic ignored "-Wint-conversion"
#pragma GCC diagnostic ignored "-Wincompatible-pointer-types"
#endif
