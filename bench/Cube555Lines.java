import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

/** cube555 reduces a 5x5x5. This finishes each line's cube with the limits that its demo uses. */
public class Cube555Lines {
    public static void main(String[] args) throws IOException {
        cs.cube555.Search.init();
        cs.min2phase.Search.init();
        final cs.cube555.Search reducer = new cs.cube555.Search();
        final cs.min2phase.Search finisher = new cs.min2phase.Search();
        final BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            final String[] reduction = reducer.solveReduction(line, 0);
            final String finish = finisher.solution(reduction[1], 21, Integer.MAX_VALUE, 500, 0);
            System.out.println("= " + reduction[0] + " " + finish);
        }
    }
}
