package dev.tenon.tool.internal;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.IntFunction;

/** Finds the nodes of a graph that are on a cycle. It is Tarjan's algorithm, with no recursion, since paths can be long. */
final class Cycles {
    private static final int DONE = Integer.MAX_VALUE;

    private static final class Visit {
        final int node;
        final int[] targets;
        int next;
        /** The earliest open node that can be reached from here, by its order. */
        int earliest;

        Visit(int node, int[] targets, int order) {
            this.node = node;
            this.targets = targets;
            this.earliest = order;
        }
    }

    private final IntFunction<int[]> targetsOf;
    /** When each node was reached, from 1. */
    private final int[] order;

    private final boolean[] onCycle;
    private final Deque<Visit> path = new ArrayDeque<>();
    private final Deque<Integer> open = new ArrayDeque<>();
    private int reached;

    private Cycles(int size, IntFunction<int[]> targetsOf) {
        this.targetsOf = targetsOf;
        this.order = new int[size];
        this.onCycle = new boolean[size];
    }

    /** The nodes are the numbers below {@code size}. */
    static boolean[] among(int size, IntFunction<int[]> targetsOf) {
        Cycles cycles = new Cycles(size, targetsOf);
        for (int node = 0; node < size; node++) {
            if (cycles.order[node] == 0) {
                cycles.walkFrom(node);
            }
        }
        return cycles.onCycle;
    }

    private void walkFrom(int start) {
        reach(start);
        while (!path.isEmpty()) {
            Visit visit = path.element();
            if (visit.next == visit.targets.length) {
                leave(path.pop());
                continue;
            }
            int target = visit.targets[visit.next++];
            if (order[target] == 0) {
                reach(target);
            } else {
                visit.earliest = Math.min(visit.earliest, order[target]);
                onCycle[target] |= target == visit.node;
            }
        }
    }

    private void reach(int node) {
        order[node] = ++reached;
        open.push(node);
        path.push(new Visit(node, targetsOf.apply(node), order[node]));
    }

    private void leave(Visit visit) {
        if (visit.earliest < order[visit.node]) {
            Visit parent = path.element();
            parent.earliest = Math.min(parent.earliest, visit.earliest);
            return;
        }
        // This node and all that were opened after it reach each other.
        boolean isAlone = open.element() == visit.node;
        int member;
        do {
            member = open.pop();
            order[member] = DONE;
            onCycle[member] |= !isAlone;
        } while (member != visit.node);
    }
}
