import java.nio.*;
import java.nio.file.*;
import java.util.*;
import weka.attributeSelection.*;
import weka.core.Attribute;
import weka.core.FastVector;
import weka.core.Instance;
import weka.core.Instances;

/** Written for Weka 3.6, the version in Debian. */
class Peer {
  static double[] run(Instances data) throws Exception {
    // The row's code.
  }

  static Instances read(int rows, int columns, boolean target) throws Exception {
    var x = ByteBuffer.wrap(Files.readAllBytes(Path.of("x.bin"))).order(ByteOrder.nativeOrder()).asDoubleBuffer();
    var y = Files.readAllLines(Path.of("y.txt"));
    var classes = new FastVector();
    new TreeSet<>(y).forEach(classes::addElement);
    var attributes = new FastVector();
    for (int j = 0; j < columns; j++) attributes.addElement(new Attribute("x" + j));
    attributes.addElement(target ? new Attribute("y") : new Attribute("y", classes));
    var data = new Instances("data", attributes, rows);
    data.setClassIndex(columns);
    for (String last : y) {
      var cells = new double[columns + 1];
      x.get(cells, 0, columns);
      cells[columns] = target ? Double.parseDouble(last) : classes.indexOf(last);
      data.add(new Instance(1, cells));
    }
    return data;
  }

  public static void main(String[] facts) throws Exception {
    var data = read(Integer.parseInt(facts[0]), Integer.parseInt(facts[1]), facts[2].equals("target"));
    var times = new ArrayList<Double>();
    double[] answer = null;
    for (double spent = 0; spent < Double.parseDouble(facts[3]) && times.size() < Integer.parseInt(facts[4]); ) {
      long start = System.nanoTime();
      answer = run(data);
      double seconds = (System.nanoTime() - start) / 1e9;
      times.add(seconds);
      spent += seconds;
    }
    Files.writeString(Path.of("result.json"), "{\"times\":" + times + ",\"answer\":" + Arrays.toString(answer) + "}");
  }
}
