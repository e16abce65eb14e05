/* Read before each source, so that any compiler takes what the sites' older gcc takes. */
#ifdef __clang__
#pragma GCC diagnostic ignored "-Wunknown-warning-option"
#pragma GCC diagnostic ignored "-Wc++11-narrowing"
#pragma GCC diagnostic ignored "-Wregister"
#pragma GCC diagnostic ignored "-Wreserved-user-defined-literal"
#pragma GCC diagnostic error "-Wgcc-compat"
#pragma GCC diagnostic error "-Wunicode-whitespace"
#endif
