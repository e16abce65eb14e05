/**
 * Stands in for System.in. It gives one byte at a time, so that no Scanner can read ahead, and it
 * cannot be closed.
 */
class Trickle extends java.io.InputStream {
    static final java.io.InputStream IN = new Trickle();

    public int read() throws java.io.IOException {
        return java.lang.System.in.read();
    }

    public int read(byte[] bytes, int start, int length) throws java.io.IOException {
        return java.lang.System.in.read(bytes, start, length > 0 ? 1 : 0);
    }
}
