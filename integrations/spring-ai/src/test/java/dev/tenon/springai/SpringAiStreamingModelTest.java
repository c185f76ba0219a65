package dev.tenon.springai;

class SpringAiStreamingModelTest extends SpringAiModelTest {
    @Override
    protected boolean streams() {
        return true;
    }
}
