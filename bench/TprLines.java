import cs.threephase.Search;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

/** TPR is a library: this gives it the facelets of 4x4x4 cubes line by line. */
public class TprLines {
    public static void main(String[] args) throws IOException {
        Search.init();
        final Search search = new Search();
        search.with_rotation = false;
        final BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            System.out.println("= " + search.solution(line));
        }
    }
}
